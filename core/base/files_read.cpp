#include "core/base/files_read.h"

#include "core/base/files.h"

namespace boneless {

QByteArray FilesRead::read(const QString& path)
{
    QByteArray bytes = readFile(path);
    note(path, boneless::checksumOf(bytes));
    return bytes;
}

void FilesRead::note(const QString& path, const QString& checksum)
{
    if (m_checksums.contains(path))
        return;
    m_paths << path;
    m_checksums.insert(path, checksum);
}

void FilesRead::add(const FilesRead& others)
{
    for (const QString& path : others.m_paths)
        note(path, others.checksumOf(path));
}

} // namespace boneless
