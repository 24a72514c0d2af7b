#pragma once

#include "core/jobs/characters.h"
#include "viewport/preview.h"

namespace boneless {

/// The setting that a problem names if it is about one of the other characters.
inline constexpr auto sharingKey = "share_motion";

/// Bakes a project with the characters that share its motion. Like the project's own model, their files are read once
/// for each reload.
class CharacterCache {
public:
    /// Returns the project's own bake, without its paint.
    Bake bake(const Project& project, const ImportedSource& imported, Progress& progress);
    /// For a project that no longer shares its motion.
    void clear();

    /// Of the others, in the order of Project::sharesMotionWith.
    const std::vector<std::shared_ptr<const Preview>>& previews() const { return m_previews; }
    /// The projects and models that the latest bake needed, even if it failed.
    const QStringList& files() const { return m_files; }
    /// Rises whenever one of those is read.
    int readings() const { return m_readings; }

private:
    struct Entry {
        Character character;
        ImportSettings settings;
        /// Of its project's file.
        Warnings warnings;
    };

    Entry entryFor(const Project& first, const QString& path, Progress& progress);

    std::vector<Entry> m_entries;
    std::vector<std::shared_ptr<const Preview>> m_previews;
    QStringList m_files;
    int m_readings = 0;
};

} // namespace boneless
