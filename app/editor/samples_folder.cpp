#include "app/editor/samples_folder.h"

#include <QCoreApplication>
#include <QDir>

namespace boneless {

QString samplesFolder()
{
    // Relative to the program, so that an installation can move: under a prefix, in a macOS bundle, in a checkout.
    const QDir programs(QCoreApplication::applicationDirPath());
    for (const char* place : {"../share/boneless/samples", "../Resources/samples"}) {
        if (programs.exists(place))
            return QDir::cleanPath(programs.filePath(place));
    }
    return QDir::cleanPath(programs.filePath("../../resources/samples"));
}

} // namespace boneless
