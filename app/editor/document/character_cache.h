#pragma once

#include "core/jobs/characters.h"
#include "viewport/preview.h"

namespace boneless {

/// The setting that a problem names if it is about one of the other characters.
inline constexpr auto sharingKey = "share_motion";

/// Bakes a project with the characters that share its motion, and reads each of their models only once.
class CharacterCache {
public:
    /// Returns the project's own bake, without its paint. If it throws, previews() stay as they were.
    Bake bake(const Character& first, Progress& progress);
    /// Of the others, in the order of Project::sharesMotionWith.
    const std::vector<std::shared_ptr<const Preview>>& previews() const { return m_previews; }
    /// The projects and models that the latest attempt read.
    const QStringList& files() const { return m_files; }

private:
    /// Each one's project gives its `warnings`.
    std::vector<Character> read(const Character& first, std::vector<Warnings>& warnings, Progress& progress);

    std::vector<std::pair<ImportSettings, ImportedSource>> m_imports;
    std::vector<std::shared_ptr<const Preview>> m_previews;
    QStringList m_files;
};

} // namespace boneless
