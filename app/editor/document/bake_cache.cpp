#include "app/editor/document/bake_cache.h"

#include "core/bake/search/budget_search.h"
#include "core/jobs/sharing.h"

namespace boneless {

std::vector<const Bake*> BakeOutcome::bakes() const
{
    std::vector<const Bake*> all{preview->bake().get()};
    for (const std::shared_ptr<const Preview>& other : others)
        all.push_back(other->bake().get());
    return all;
}

const ImportedSource& BakeCache::importFor(const ImportSettings& settings, Progress& progress)
{
    constexpr std::size_t mostRevisions = 8;
    std::erase_if(m_imports, [&](const auto& entry) {
        ImportSettings reloaded = entry.first;
        reloaded.revision = settings.revision;
        return reloaded != settings;
    });
    const auto found = std::ranges::find_if(m_imports, [&](const auto& entry) { return entry.first == settings; });
    if (found != m_imports.end())
        return found->second;
    if (m_imports.size() == mostRevisions)
        m_imports.erase(m_imports.begin());
    return m_imports.emplace_back(settings, importSource(settings, progress)).second;
}

void BakeCache::updateScene(const Project& project)
{
    if (m_scene.model && m_scene.model->givenSource() == m_outcome.imported.source.get() &&
        m_scene.settings == project.bake && m_scene.paint == PaintNeeds::of(project))
        return;
    m_scene = {};
    m_motion.reset();
    m_costs.reset();
    Scene scene = prepareScene(project, m_outcome.imported);
    m_canvas = std::make_shared<const Canvas>(scene.model);
    m_scene = std::move(scene);
}

const Bake& BakeCache::motionFor(const Project& fitted, Progress& progress)
{
    if (m_motion && m_motion->manifest.name == fitted.assetName() && m_motion->scene.settings == fitted.bake &&
        m_sharers == fitted.sharesMotionWith)
        return *m_motion;
    m_motion.reset();
    m_sharers = fitted.sharesMotionWith;
    if (!m_sharers.isEmpty())
        return m_motion.emplace(m_characters.bake(fitted, m_outcome.imported, progress));
    m_characters.clear();
    Scene scene = m_scene;
    scene.settings = fitted.bake;
    return m_motion.emplace(bakeMotion(fitted, scene, progress));
}

void BakeCache::updateRigged(const Project& project, Progress& progress)
{
    ImportSettings settings;
    settings.model = project.preview.riggedModel;
    settings.scale = project.import.scale;
    settings.blender = project.import.blender;
    settings.revision = project.import.revision;
    if (settings == m_riggedSettings)
        return;
    m_rigged = nullptr;
    m_riggedSettings = {};
    if (!settings.model.isEmpty())
        m_rigged = namingFile(settings.model,
                              [&] { return Scene::prepare(importSource(settings, progress).source, {}).model; });
    m_riggedSettings = settings;
}

void BakeCache::update(const Project& project, Progress& progress, const std::function<void()>& onSource)
{
    if (m_outcome.requested == project && m_outcome.preview && m_outcome.preview->bake())
        return;
    const BakeOutcome before = std::exchange(m_outcome, {});
    std::shared_ptr<const Preview> earlier = before.preview;
    m_outcome.requested = project;
    m_outcome.imported = importFor(project.import, progress);
    updateScene(project);
    m_outcome.canvas = m_canvas;
    if (onSource && (!earlier || before.imported.source != m_outcome.imported.source) && needsSearch(m_scene)) {
        earlier = m_outcome.preview = std::make_shared<const Preview>(m_scene, nullptr, nullptr, nullptr);
        onSource();
    }
    try {
        m_outcome.fitted = std::make_shared<const FittedProject>(
            namingFile(project.import.model, [&] { return fitProject(project, *m_canvas, progress); }));
        const Bake& motion = motionFor(m_outcome.fitted->project, progress);
        Bake bake = (m_sharers.isEmpty() ? bakePaint : bakeSharedPaint)(motion, *m_outcome.fitted, *m_canvas, progress);
        try {
            updateRigged(project, progress);
        } catch (const Error& error) {
            progress.throwIfCancelled();
            bake.warnings << error.asProblem("rigged_model_unreadable");
        }
        progress.begin(Tr::tr("Preparing the preview"));
        const auto baked = std::make_shared<const Bake>(std::move(bake));
        m_outcome.preview = std::make_shared<const Preview>(baked->scene, baked, m_rigged, earlier.get());
        m_outcome.others = m_characters.previews();
        m_outcome.readingsOfOthers = m_characters.readings();
        m_outcome.filesOfOthers = m_characters.files();
    } catch (const Error&) {
        m_outcome.filesOfOthers = m_characters.files();
        m_outcome.preview = std::make_shared<const Preview>(m_scene, nullptr, nullptr, earlier.get());
        throw;
    }
}

const std::vector<ModeCost>& BakeCache::costs(Progress& progress)
{
    if (!m_costs) {
        progress.begin(Tr::tr("Comparing modes"));
        m_costs = m_scene.model ? estimateCosts(m_scene, progress) : std::vector<ModeCost>();
    }
    return *m_costs;
}

} // namespace boneless
