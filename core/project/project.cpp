#include "core/project/project.h"

#include <QDir>
#include <QRegularExpression>

namespace boneless {

bool Project::hasMarksOnSurface() const
{
    return !rig.parts.empty() || rig.faceParts || outfit.faceZones ||
           std::ranges::any_of(bake.sockets, [](const Socket& socket) { return socket.kind != Socket::Kind::Bone; });
}

bool Project::dependsOnSurface() const
{
    return hasPaint() || bake.mode == Mode::Parts || hasMarksOnSurface();
}

QString Project::assetName() const
{
    static const QRegularExpression framePattern(R"([-_. ]*(#+|%0?\d?d|\*)$)");
    return fileNameFrom(
        name.isEmpty() ? QFileInfo(QDir::cleanPath(import.model)).completeBaseName().remove(framePattern) : name);
}

} // namespace boneless
