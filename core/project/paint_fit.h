#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace boneless {

/// A project whose masks, pivots and sockets lie on the model as it now is.
struct FittedProject {
    Project project;
    /// Whether the model had changed, so that they were carried over.
    bool wasCarried = false;
    std::vector<Index> doubtfulFaces;
    Warnings warnings;
};

/// Also reads the masks and zones that the project takes from the model's own file.
FittedProject fitProject(Project project, const Canvas& canvas, Progress& progress);

/// Whether fitProject() would change nothing.
bool isFitted(const Project& project, const Canvas& canvas);

/// Whether it would carry paint over to a changed model, or make parts of the model's rig. Both take a while.
bool awaitsCarrying(const Project& project, const Canvas& canvas);
bool awaitsConversion(const Project& project, const Canvas& canvas);

} // namespace boneless
