#pragma once

#include "core/jobs/jobs.h"

namespace boneless {

/// A clip that is laid over the pose so far.
struct MixRequest {
    QString clip;
    double seconds = 0;
    double weight = 1;
    /// It moves only this bone and those beneath it. Empty for all.
    QString bone;
    bool isAdditive = false;
};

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
    /// Without `clip`, the first is the pose that the others are laid over, if it replaces all bones.
    std::vector<MixRequest> mixes{};
    /// Objects or looks. Empty shows those that an instance shows at first.
    QStringList shown{};
    /// Of an export.
    int lod = 0;
    Wind wind{};
    /// Where the instance stands, for the gusts.
    Vec3 place{0};
};

/// The source with the project's parts and zones, as OBJ.
QByteArray poseOfSource(Project project, const ImportedSource& imported, const PoseRequest& asked, Warnings& warnings);
/// The same for an export, decoded from its files alone.
QByteArray poseOfExport(const QString& path, const PoseRequest& request);

} // namespace boneless
