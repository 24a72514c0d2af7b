#pragma once

#include <QHash>
#include <QStringList>

namespace boneless {

/// The files that something was made from, each with the checksum of the bytes that were read.
class FilesRead {
public:
    /// Reads the file as readFile() does, and notes it.
    QByteArray read(const QString& path);
    /// A path that is known already keeps its place and its checksum.
    void note(const QString& path, const QString& checksum);
    void add(const FilesRead& others);

    /// In the order that they were first noted.
    const QStringList& paths() const { return m_paths; }
    QString checksumOf(const QString& path) const { return m_checksums.value(path); }

private:
    QStringList m_paths;
    QHash<QString, QString> m_checksums;
};

} // namespace boneless
