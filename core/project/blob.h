#pragma once

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace boneless {

/// An array as text: base64 of its item count (32 bits, little-endian), then a zlib stream of every item's first byte,
/// every item's second byte, and so on, which compresses well.
QString blobOf(std::span<const std::byte> bytes, std::size_t itemBytes);
/// Nothing if the text is not such a blob.
std::optional<std::vector<std::byte>> bytesOfBlob(const QString& text, std::size_t itemBytes);

} // namespace boneless
