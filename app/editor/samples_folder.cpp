#include "app/editor/samples_folder.h"

#include <QCoreApplication>
#include <QDir>

namespace boneless {

QString samplesFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../../resources/samples");
}

} // namespace boneless
