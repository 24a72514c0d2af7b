#include "app/editor/document/character_cache.h"

#include "core/jobs/sharing.h"
#include "core/project/project_file.h"

namespace boneless {

void CharacterCache::clear()
{
    m_entries.clear();
    m_previews.clear();
    m_files.clear();
}

CharacterCache::Entry CharacterCache::entryFor(const Project& first, const QString& path, Progress& progress)
{
    const auto known = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.character.path == path && entry.settings.revision == first.import.revision;
    });
    Entry entry = known != m_entries.end() ? *known : Entry();
    // A model's settings follow the first character's.
    if (known == m_entries.end() || !isProjectFile(path))
        entry.character.project = openCharacter(first, path, entry.warnings);
    if (const ImportSettings settings = importOfCharacter(first, entry.character.project); settings != entry.settings) {
        entry.settings = settings;
        entry.character = readCharacter(first, path, entry.character.project, progress);
        ++m_readings;
    }
    return entry;
}

Bake CharacterCache::bake(const Project& project, const ImportedSource& imported, Progress& progress)
{
    m_files = project.sharesMotionWith;
    std::vector<Character> characters{{project.import.model, project, imported}};
    std::vector<Bake> bakes;
    try {
        std::vector<Entry> entries;
        for (const QString& path : project.sharesMotionWith) {
            entries.push_back(entryFor(project, path, progress));
            characters.push_back(entries.back().character);
            m_files << characters.back().imported.source->files.paths();
        }
        m_entries = std::move(entries);
        bakes = bakeSharedMotion(characters, false, progress);
    } catch (const Error& error) {
        throw project.sharesMotionWith.contains(error.file()) ? error.naming(About::Setting, sharingKey) : error;
    }
    progress.begin(Tr::tr("Preparing the preview"));
    m_previews.clear();
    for (std::size_t other = 0; other < m_entries.size(); ++other) {
        Bake& bake = bakes[other + 1];
        bake.warnings = m_entries[other].warnings + bake.warnings;
        const auto baked = std::make_shared<const Bake>(std::move(bake));
        m_previews.push_back(std::make_shared<const Preview>(baked->scene, baked, nullptr, nullptr));
    }
    return std::move(bakes.front());
}

} // namespace boneless
