#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <string_view>

namespace boneless {

/// Throws an Error that names the file if it is missing, a folder, unreadable, empty or past the size limit.
void requireReadableFile(const QString& path);

/// The whole file, after requireReadableFile().
QByteArray readFile(const QString& path);

/// Replaces the file in one step: after a failure or a kill it is as it was.
void writeFileAtomically(const QString& path, QByteArrayView bytes);

void makeFolder(const QString& path);

/// Finds a file that a model refers to, perhaps by another machine's path or in another letter case: as written, then
/// by ever shorter tails of the path in `folder` and its usual texture folders.
std::optional<QString> findReferencedFile(const QString& reference, const QString& folder);

QString lowerSuffix(const QString& path);
/// CRC-64 in hexadecimal: it notices change, and is no defence against forgery.
QString checksumOf(QByteArrayView bytes);
/// Empty if the file cannot be read.
QString fileChecksum(const QString& path);

inline std::string_view viewOf(QByteArrayView bytes)
{
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

/// A file compiled into the program, by its path in the repository.
QString builtInText(const QString& path);

} // namespace boneless
