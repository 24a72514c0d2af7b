#pragma once

#include "core/jobs/jobs.h"

namespace boneless {

struct PoseRequest {
    /// A name or a number. Empty means the first.
    QString clip;
    double seconds = 0;
    /// A clip of the parts that plays over `clip`, at the same time.
    QString trigger;
    std::vector<std::pair<QString, float>> parameters;
    /// Names or numbers.
    QStringList hiddenZones;
    std::uint32_t seed = 0;
};

/// The source with the project's parts and zones, as OBJ.
QByteArray poseOfSource(Project project, const ImportedSource& imported, const PoseRequest& request,
                        Warnings& warnings);
/// The same for an export, decoded from its files alone.
QByteArray poseOfExport(const QString& path, const PoseRequest& request);

} // namespace boneless
