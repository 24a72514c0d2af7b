#include "core/project/blob.h"

#include "core/base/limits.h"

#include <QtEndian>

#include <libdeflate.h>

namespace boneless {
namespace {

constexpr qsizetype countBytes = sizeof(quint32);

std::vector<std::byte> transposedBytes(std::span<const std::byte> bytes, std::size_t rows, std::size_t columns)
{
    std::vector<std::byte> result(bytes.size());
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column)
            result[column * rows + row] = bytes[row * columns + column];
    }
    return result;
}

} // namespace

QString blobOf(std::span<const std::byte> bytes, std::size_t itemBytes)
{
    const std::size_t count = bytes.size() / itemBytes;
    const std::vector<std::byte> planes = transposedBytes(bytes, count, itemBytes);
    const std::shared_ptr<libdeflate_compressor> compressor(libdeflate_alloc_compressor(6), libdeflate_free_compressor);
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), planes.size());
    QByteArray blob(countBytes + static_cast<qsizetype>(room), 0);
    qToLittleEndian(static_cast<quint32>(count), blob.data());
    blob.resize(countBytes + libdeflate_zlib_compress(compressor.get(), planes.data(), planes.size(),
                                                      blob.data() + countBytes, room));
    return QString::fromLatin1(blob.toBase64());
}

std::optional<std::vector<std::byte>> bytesOfBlob(const QString& text, std::size_t itemBytes)
{
    constexpr std::size_t bestRatio = 1100; // No zlib stream unpacks to more.
    const QByteArray blob = QByteArray::fromBase64(text.toLatin1());
    const std::size_t count = blob.size() > countBytes ? qFromLittleEndian<quint32>(blob.constData()) : 0;
    if (count == 0 || count > limits::triangles || count * itemBytes > bestRatio * blob.size())
        return std::nullopt;
    std::vector<std::byte> planes(count * itemBytes);
    const std::shared_ptr<libdeflate_decompressor> decompressor(libdeflate_alloc_decompressor(),
                                                                libdeflate_free_decompressor);
    if (libdeflate_zlib_decompress(decompressor.get(), blob.constData() + countBytes, blob.size() - countBytes,
                                   planes.data(), planes.size(), nullptr) != LIBDEFLATE_SUCCESS)
        return std::nullopt;
    return transposedBytes(planes, itemBytes, count);
}

} // namespace boneless
