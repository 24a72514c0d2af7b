#include "app/editor/document/character_cache.h"

#include "core/jobs/sharing.h"

namespace boneless {

std::vector<Character> CharacterCache::read(const Character& first, std::vector<Warnings>& warnings, Progress& progress)
{
    m_files = first.project.sharesMotionWith;
    std::vector<Character> characters{first};
    std::vector<std::pair<ImportSettings, ImportedSource>> imports;
    for (const QString& path : first.project.sharesMotionWith) {
        const Project project = openCharacter(first.project, path, warnings.emplace_back());
        const ImportSettings settings = importOfCharacter(first.project, project);
        const auto known = std::ranges::find_if(m_imports, [&](const auto& entry) { return entry.first == settings; });
        imports.emplace_back(settings, known != m_imports.end() ? known->second : importSource(settings, progress));
        characters.push_back({project, imports.back().second});
        m_files << imports.back().second.source->files.paths();
    }
    m_imports = std::move(imports);
    return characters;
}

Bake CharacterCache::bake(const Character& first, Progress& progress)
{
    std::vector<Warnings> warnings;
    std::vector<Bake> bakes;
    try {
        bakes = bakeSharedMotion(read(first, warnings, progress), false, progress);
    } catch (const Error& error) {
        throw error.file() == first.project.import.model ? error : error.naming(About::Setting, sharingKey);
    }
    progress.begin(Tr::tr("Preparing the preview"));
    std::vector<std::shared_ptr<const Preview>> previews;
    for (std::size_t other = 0; other < warnings.size(); ++other) {
        Bake& bake = bakes[other + 1];
        bake.warnings = warnings[other] + bake.warnings;
        const auto baked = std::make_shared<const Bake>(std::move(bake));
        previews.push_back(std::make_shared<const Preview>(baked->scene, baked, nullptr, nullptr));
    }
    m_previews = std::move(previews);
    return std::move(bakes.front());
}

} // namespace boneless
