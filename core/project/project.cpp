#include "core/project/project.h"

#include <QDir>
#include <QRegularExpression>

namespace boneless {

QString Project::assetName() const
{
    static const QRegularExpression framePattern(R"([-_. ]*(#+|%0?\d?d|\*)$)");
    return fileNameFrom(
        name.isEmpty() ? QFileInfo(QDir::cleanPath(import.model)).completeBaseName().remove(framePattern) : name);
}

} // namespace boneless
