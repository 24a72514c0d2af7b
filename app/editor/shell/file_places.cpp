#include "app/editor/shell/file_places.h"

#include "app/editor/document/document.h"
#include "core/import/importer.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace boneless {
namespace {

constexpr auto recentSetting = "recentFiles";

} // namespace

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

QStringList recentFiles()
{
    QStringList files = QSettings().value(recentSetting).toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void rememberFile(const QString& path)
{
    constexpr qsizetype mostKept = 8;
    QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    files.removeDuplicates();
    if (QFileInfo(path).dir() != QDir(samplesFolder()))
        QSettings().setValue(recentSetting, files.mid(0, mostKept));
}

QString modelFileFilter(bool withProjects)
{
    const QStringList suffixes = modelSuffixes() + (withProjects ? QStringList{"boneless"} : QStringList());
    const QString patterns = "*." + suffixes.join(" *.") + " *." + suffixes.join(" *.").toUpper();
    return fill(withProjects ? Tr::tr("Models and projects (%1);;All files (*)") : Tr::tr("Models (%1);;All files (*)"),
                patterns);
}

QString startFolderOf(const Document& document)
{
    const QFileInfo file(document.path().isEmpty() ? document.project().import.model : document.path());
    return document.isOpen() && file.dir() != QDir(samplesFolder()) ? file.path() : QDir::homePath();
}

} // namespace boneless
