#pragma once

#include <QStringList>

/// Where the editor offers to open files from.
namespace boneless {

class Document;

/// The folder of the samples that come with the program.
QString samplesFolder();

/// The latest first. Those that are gone are left out.
QStringList recentFiles();
void rememberFile(const QString& path);

/// For a file dialog.
QString modelFileFilter(bool withProjects);

/// Where a file dialog opens: beside the project, unless that is a sample.
QString startFolderOf(const Document& document);

} // namespace boneless
