#pragma once

#include "core/import/importer.h"
#include "core/jobs/exporting.h"
#include "core/project/paint_fit.h"

namespace boneless {

/// A project's file, or a new project around a model. The model itself is not read yet.
Project openProject(const QString& path, Warnings& warnings);

Scene prepareScene(const Project& project, const ImportedSource& imported);
/// Without the project's parts and zones.
Bake bakeMotion(const Project& project, const Scene& scene, Progress& progress);
/// Adds them, and the warnings of the fit.
Bake bakePaint(Bake motion, const FittedProject& fitted, const Canvas& canvas, Progress& progress);
/// The motion and the paint, after fitting the project to the model.
Bake bakeProject(const Project& project, const ImportedSource& imported, Progress& progress);

/// The project fitted to the model, and with `findsZones` its zones found anew. It warns of sockets and channels that
/// a bake would refuse.
Project settleProject(const Project& project, const ImportedSource& imported, bool findsZones, Warnings& warnings,
                      Progress& progress);

} // namespace boneless
