#pragma once

#include "core/export/exporter.h"
#include "core/import/importer.h"

namespace boneless {

/// A project's file, or a new project around a model. The model itself is not read yet.
Project openProject(const QString& path, Warnings& warnings);

Scene prepareScene(const Project& project, const ImportedSource& imported);
Bake bakeProject(const Project& project, const ImportedSource& imported, Progress& progress);

struct WrittenExport {
    QString folder;
    ExportManifest manifest;
};

/// Exports for each of the project's engines: to `folder` itself if there is one and `nested` is off, and otherwise to
/// folder/NAME/ENGINE.
std::vector<WrittenExport> exportBake(const Project& project, const Bake& bake, const QString& folder, bool nested,
                                      bool force, Progress& progress);

/// The source at a time in a clip, as OBJ. An empty `clip` means the first.
QByteArray poseOfSource(Project project, const ImportedSource& imported, const QString& clip, double seconds);

/// The same for an export, decoded from its files alone.
QByteArray poseOfExport(const QString& path, const QString& clip, double seconds);

} // namespace boneless
