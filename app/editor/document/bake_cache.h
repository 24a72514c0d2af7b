#pragma once

#include "app/editor/document/character_cache.h"

namespace boneless {

/// How far a project could be taken. Whatever a failure prevented is null.
struct BakeOutcome {
    ImportedSource imported;
    std::shared_ptr<const Canvas> canvas;
    /// The project as it was asked for, and with its paint fitted to the model as that now is.
    Project requested;
    std::shared_ptr<const FittedProject> fitted;
    std::shared_ptr<const Preview> preview;
    std::optional<Problem> failure;
    /// Of the characters that share the motion.
    std::vector<std::shared_ptr<const Preview>> others;
    /// What was read for those, even if they failed.
    QStringList filesOfOthers;
    /// Changes whenever one of those files is read again.
    int readingsOfOthers = 0;

    /// The project's own, and then the others'. Only if nothing failed.
    std::vector<const Bake*> bakes() const;
};

/// Takes a project through import, motion and paint, and does again only the stages that a change touches: a stroke
/// never bakes motion. For one thread.
class BakeCache {
public:
    /// If it throws, outcome() has what was reached, with a preview of the source alone if there can be one.
    /// `onSource` is called if a newly read model can be shown some time before its bake.
    void update(const Project& project, Progress& progress, const std::function<void()>& onSource = {});
    const BakeOutcome& outcome() const { return m_outcome; }
    /// Computed once for each scene.
    const std::vector<ModeCost>& costs(Progress& progress);

private:
    const ImportedSource& importFor(const ImportSettings& settings, Progress& progress);
    void updateScene(const Project& project);
    const Bake& motionFor(const Project& fitted, Progress& progress);
    void updateRigged(const Project& project, Progress& progress);

    /// The model as it was read at each reload, so that undo can go back to an earlier one.
    std::vector<std::pair<ImportSettings, ImportedSource>> m_imports;
    Scene m_scene;
    std::shared_ptr<const Canvas> m_canvas;
    std::optional<Bake> m_motion;
    /// Those that m_motion was baked with.
    QStringList m_sharers;
    CharacterCache m_characters;
    std::optional<std::vector<ModeCost>> m_costs;
    ImportSettings m_riggedSettings;
    std::shared_ptr<const Model> m_rigged;
    BakeOutcome m_outcome;
};

} // namespace boneless
