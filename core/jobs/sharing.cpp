#include "core/jobs/sharing.h"

#include "core/bake/scene/objects.h"
#include "core/bake/tracks/joints.h"
#include "core/zones/zone_finder.h"

namespace boneless {
namespace {

/// Without what each character has for itself.
Scene sceneOfAll(const Cast& cast, std::span<const Character> characters)
{
    BakeSettings settings = characters.front().project.bake;
    std::erase_if(settings.sockets, [](const Socket& socket) { return socket.kind != Socket::Kind::Bone; });
    settings.lods = 0;
    settings.capsules = false;
    settings.shown.clear();
    settings.looks.clear();
    PaintNeeds all;
    for (const Character& character : characters) {
        const PaintNeeds own = PaintNeeds::of(character.project);
        all.needsUvSet = all.needsUvSet || own.needsUvSet;
        all.firstFreeUvSet = std::max(all.firstFreeUvSet, own.firstFreeUvSet);
    }
    return Scene::prepare(std::make_shared<const Source>(cast.whole()), settings, all);
}

std::shared_ptr<const Model> modelOf(Source member, const Model& whole)
{
    const Model::Options options{whole.extractsRootMotion(), !whole.bound().mesh.tangents.empty(), true,
                                 whole.extractsRootTurn()};
    auto model =
        std::make_shared<const Model>(std::make_shared<const Source>(std::move(member)), whole.clips(), options);
    for (std::size_t clip = 0; clip < whole.clips().size() && whole.extractsRootMotion(); ++clip) {
        const Moment moment{clip, 0.7 * whole.clips()[clip].duration};
        if (glm::distance(model->stateAt(moment).rootMotion, whole.stateAt(moment).rootMotion) > 1e-4F * whole.size())
            throw Error(Tr::tr("Its root motion follows another bone than that of the other characters."),
                        Tr::tr("Bake it apart."));
    }
    return model;
}

/// Within the budget of the smallest character, and by bones even where vertices would take less room.
Bake bakeAll(const Project& first, Scene scene, float smallestSize, Progress& progress)
{
    BakeSettings& settings = scene.settings;
    if (settings.maxError || (settings.mode == Mode::Auto && !settings.bones))
        settings.maxError = Tolerance{1000 * settings.budgetFor(smallestSize), false};
    Bake bake = bakeMotion(first, scene, progress);
    if (hasLayout<TransformLayout>(bake.manifest.mode))
        return bake;
    settings.mode = Mode::Skin;
    return bakeMotion(first, scene, progress);
}

/// The source's node for each of the texture's bones. Fitted bones have none.
std::vector<int> linkNodesOf(const Bake& bake, Progress& progress)
{
    const Manifest& manifest = bake.manifest;
    if (std::ranges::none_of(manifest.links, [](const BoneLink& link) { return link.joint >= 0; }))
        return {};
    std::vector<int> nodes =
        sampleBones(*bake.scene.model, std::array{Moment()}, manifest.channels.influences, Normals::None, progress)
            .nodes;
    ensure(nodes.size() == manifest.links.size(), "each bone has a node");
    return nodes;
}

/// Cuts each character's bake out of the bake of them all. It borrows its arguments.
class BakeSplitter {
public:
    BakeSplitter(const Cast& cast, const Bake& whole, Progress& progress)
        : m_cast(cast), m_whole(whole), m_linkNodes(linkNodesOf(whole, progress)), m_progress(progress)
    {
    }

    Bake bakeOf(std::size_t index, std::shared_ptr<const Model> model, const Project& project) const
    {
        Bake bake = m_whole;
        bake.scene.model = std::move(model);
        bake.scene.settings = project.bake;
        bake.scene.paint = PaintNeeds::of(project);
        bake.manifest.name = project.assetName();
        bake.manifest.objects = planObjects(bake.scene, bake.manifest.mode);
        if (index > 0)
            bake.warnings = bake.scene.model->source().warnings;
        keepOwnMesh(index, bake);
        replaceTracks(bake);
        addLods(bake, m_progress);

        const Player player = bake.player();
        bake.accuracy =
            measureAccuracy(bake.scene, bake.manifest, bake.mesh, decoderOf(bake.manifest, player), m_progress);
        const Bounds& seen = bake.accuracy.bounds;
        const float margin = 0.01F * seen.diagonal();
        bake.manifest.bounds = {seen.min - margin, seen.max + margin};
        return bake;
    }

private:
    void keepOwnMesh(std::size_t index, Bake& bake) const
    {
        const Model& model = *bake.scene.model;
        const std::size_t first = m_cast.firstObjectOf(index);
        std::vector<bool> isOwn;
        for (const BoundObject& placed : m_whole.scene.model->bound().objects)
            isOwn.resize(placed.firstVertex + placed.vertexCount,
                         placed.object >= first && placed.object < first + model.source().objects.size());
        Mesh& mesh = bake.mesh;
        mesh.keepTriangles([&](Index vertex) { return isOwn[vertex]; });
        mesh.dropUnusedVertices();
        ensure(mesh.vertexCount() == model.bound().mesh.vertexCount(), "a character has the same vertices in a cast");
        for (Submesh& submesh : mesh.submeshes)
            submesh.material -= submesh.material < 0 ? 0 : m_cast.firstMaterialOf(index);
        if (model.bound().mesh.colors.empty())
            mesh.colors.clear();
        bake.origins.resize(mesh.vertexCount());
    }

    void replaceTracks(Bake& bake) const
    {
        bake.manifest.sockets.clear();
        bake.manifest.joints.clear();
        bake.socketError = 0;
        addSockets(bake, m_progress);
        addJoints(bake, m_linkNodes, m_progress);
    }

    const Cast& m_cast;
    const Bake& m_whole;
    std::vector<int> m_linkNodes;
    Progress& m_progress;
};

Project withSharedSettings(Project own, const BakeSettings& shared)
{
    const BakeSettings kept = std::exchange(own.bake, shared);
    own.bake.lods = kept.lods;
    own.bake.sockets = kept.sockets;
    own.bake.capsules = kept.capsules;
    own.bake.shown = kept.shown;
    own.bake.looks = kept.looks;
    return own;
}

Bake bakeCharacter(const BakeSplitter& splitter, std::size_t index, const std::shared_ptr<const Model>& model,
                   const Project& project, bool findsZones, Progress& progress)
{
    if (!project.dependsOnSurface())
        return splitter.bakeOf(index, model, project);
    const Canvas canvas(model);
    FittedProject fitted = fitProject(project, canvas, progress);
    if (findsZones) {
        validate(fitted.project.outfit);
        fitted.project.outfit = findZones(canvas, fitted.project.outfit, progress);
    }
    return bakeSharedPaint(splitter.bakeOf(index, model, fitted.project), fitted, canvas, progress);
}

} // namespace

Bake bakeSharedPaint(Bake motion, const FittedProject& fitted, const Canvas& canvas, Progress& progress)
{
    Bake bake = bakePaint(std::move(motion), fitted, canvas, progress);
    if (!bake.paintTables.bytes.empty() || bake.manifest.width != bake.motion->width ||
        bake.manifest.height != bake.motion->height)
        throw ownTextureRefusal();
    return bake;
}

std::vector<Bake> bakeShared(std::span<const Character> characters, bool findsZones, Progress& progress)
{
    const Project& first = characters.front().project;
    if (!first.dependsOnSurface())
        return bakeSharedMotion(characters, findsZones, progress);
    const Canvas canvas(prepareScene(first, characters.front().imported).model);
    const FittedProject fitted = namingFile(first.import.model, [&] { return fitProject(first, canvas, progress); });
    std::vector<Character> settled(characters.begin(), characters.end());
    settled.front().project = fitted.project;
    std::vector<Bake> bakes = bakeSharedMotion(settled, findsZones, progress);
    bakes.front() = bakeSharedPaint(std::move(bakes.front()), fitted, canvas, progress);
    return bakes;
}

std::vector<Bake> bakeSharedMotion(std::span<const Character> characters, bool findsZones, Progress& progress)
{
    const Project& first = characters.front().project;
    const Cast cast = castOf(characters);
    const Scene scene = namingFile(first.import.model, [&] { return sceneOfAll(cast, characters); });
    std::vector<std::shared_ptr<const Model>> models;
    for (const Character& character : characters)
        models.push_back(namingFile(character.path, [&] { return modelOf(cast.member(models.size()), *scene.model); }));
    const Bake whole = bakeAll(first, scene, std::ranges::min(models, {}, &Model::size)->size(), progress);

    const BakeSplitter splitter(cast, whole, progress);
    std::vector<Bake> bakes;
    for (const Character& character : characters) {
        const std::size_t index = bakes.size();
        const Project project = withSharedSettings(character.project, first.bake);
        bakes.push_back(namingFile(character.path, [&] {
            return index == 0 ? splitter.bakeOf(index, models[index], project)
                              : bakeCharacter(splitter, index, models[index], project, findsZones, progress);
        }));
    }
    return bakes;
}

} // namespace boneless
