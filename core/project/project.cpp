#include "core/project/project.h"

#include "core/import/obj/numbered_files.h"

#include <QDir>

namespace boneless {

bool Project::hasMarksOnSurface() const
{
    return !rig.parts.empty() || rig.faceParts || outfit.faceZones || shelvedPaint ||
           std::ranges::any_of(bake.sockets, [](const Socket& socket) { return socket.kind != Socket::Kind::Bone; });
}

bool Project::dependsOnSurface() const
{
    return hasPaint() || traitsOf(bake.mode).playsPartClips || hasMarksOnSurface();
}

QString Project::assetName() const
{
    const QFileInfo model(QDir::cleanPath(import.model));
    const bool mayBePattern = QStringList{"obj", "ply"}.contains(model.suffix(), Qt::CaseInsensitive);
    const QString stem = mayBePattern ? withoutFramePattern(model.completeBaseName()) : model.completeBaseName();
    return fileNameFrom(name.isEmpty() ? stem : name);
}

} // namespace boneless
