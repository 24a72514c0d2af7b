#include "core/base/parallel.h"
#include "core/export/images/image_files.h"

#include <QtEndian>

#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <spng.h>

#include <memory>

namespace boneless {
namespace {

QByteArray bigEndian(std::uint32_t value)
{
    QByteArray bytes(4, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

void writeChunk(const ByteSink& sink, const char* type, QByteArrayView data)
{
    sink(bigEndian(data.size()) + type);
    sink(data);
    const std::uint32_t ofType = libdeflate_crc32(0, type, 4);
    sink(bigEndian(data.empty() ? ofType : libdeflate_crc32(ofType, data.data(), data.size())));
}

/// Rows as PNG holds them, each after a byte that says it is unfiltered. Filters only harm data that is not a picture.
QByteArray scanlines(const Texels& texels, std::size_t firstRow, std::size_t endRow)
{
    QByteArray lines;
    lines.reserve((endRow - firstRow) * (texels.rowBytes() + 1));
    for (std::size_t row = firstRow; row < endRow; ++row)
        lines.append('\0').append(&texels.bytes[row * texels.rowBytes()], static_cast<qsizetype>(texels.rowBytes()));
    return lines;
}

QByteArray storedBlocks(const QByteArray& lines, bool isLast)
{
    constexpr qsizetype blockBytes = 65535;
    QByteArray blocks;
    blocks.reserve(lines.size() + 5 * (lines.size() / blockBytes + 1));
    for (qsizetype start = 0; start < lines.size(); start += blockBytes) {
        const auto size = static_cast<std::uint16_t>(std::min(blockBytes, lines.size() - start));
        const std::array<std::uint16_t, 2> lengths{size, static_cast<std::uint16_t>(~size)};
        blocks.append(isLast && start + size == lines.size() ? '\1' : '\0');
        blocks.append(reinterpret_cast<const char*>(lengths.data()), sizeof lengths)
            .append(lines.constData() + start, size);
    }
    return blocks;
}

/// A piece of a deflate stream that ends on a whole byte and refers to nothing before it, so pieces can be joined.
QByteArray deflatedBlocks(QByteArray lines, bool isLast)
{
    QByteArray blocks(lines.size() + lines.size() / 8 + 1024, Qt::Uninitialized);
    std::vector<std::uint8_t> workspace(ISAL_DEF_LVL1_DEFAULT);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_stateless_init(stream.get());
    stream->level = 1;
    stream->level_buf = workspace.data();
    stream->level_buf_size = workspace.size();
    stream->flush = FULL_FLUSH;
    stream->end_of_stream = isLast ? 1 : 0;
    stream->next_in = reinterpret_cast<std::uint8_t*>(lines.data());
    stream->avail_in = lines.size();
    stream->next_out = reinterpret_cast<std::uint8_t*>(blocks.data());
    stream->avail_out = blocks.size();
    if (isal_deflate_stateless(stream.get()) != COMP_OK)
        return storedBlocks(lines, isLast);
    blocks.truncate(stream->total_out);
    return blocks;
}

void writeInStrips(const Texels& texels, bool compress, const ByteSink& sink, Progress& progress)
{
    constexpr std::size_t stripBytes = 1U << 20U;
    constexpr std::size_t stripsAtOnce = 16;
    const std::size_t height = texels.height;
    const std::size_t rowsPerStrip = std::max<std::size_t>(1, stripBytes / texels.rowBytes());
    const std::size_t stripCount = (height + rowsPerStrip - 1) / rowsPerStrip;

    writeChunk(sink, "IDAT", QByteArrayView("\x78\x01"));
    for (std::size_t first = 0; first < stripCount; first += stripsAtOnce) {
        std::vector<QByteArray> strips(std::min(stripsAtOnce, stripCount - first));
        parallelFor(strips.size(), [&](std::size_t index) {
            const std::size_t row = (first + index) * rowsPerStrip;
            const std::size_t end = std::min(height, row + rowsPerStrip);
            strips[index] = compress ? deflatedBlocks(scanlines(texels, row, end), end == height)
                                     : storedBlocks(scanlines(texels, row, end), end == height);
            progress.advance(end - row);
        });
        for (const QByteArray& strip : strips)
            writeChunk(sink, "IDAT", strip);
    }
    std::uint32_t adler = 1;
    for (std::size_t row = 0; row < height; ++row)
        adler = libdeflate_adler32(libdeflate_adler32(adler, "", 1), &texels.bytes[row * texels.rowBytes()],
                                   texels.rowBytes());
    writeChunk(sink, "IDAT", bigEndian(adler));
}

void writeInOnePiece(const Texels& texels, const ByteSink& sink)
{
    constexpr int level = 7;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    const QByteArray lines = scanlines(texels, 0, texels.height);
    std::vector<char> packed(libdeflate_zlib_compress_bound(compressor.get(), lines.size()));
    packed.resize(
        libdeflate_zlib_compress(compressor.get(), lines.constData(), lines.size(), packed.data(), packed.size()));
    writeChunk(sink, "IDAT", packed);
}

} // namespace

void writePng(const Texels& texels, Compression compression, const ByteSink& sink, Progress& progress)
{
    progress.begin(Tr::tr("Writing the texture"), texels.height);
    sink(QByteArrayView("\x89PNG\r\n\x1A\n"));
    writeChunk(sink, "IHDR", bigEndian(texels.width) + bigEndian(texels.height) + QByteArray("\x08\x06\0\0\0", 5));
    if (compression == Compression::Small)
        writeInOnePiece(texels, sink);
    else
        writeInStrips(texels, compression == Compression::Fast, sink, progress);
    writeChunk(sink, "IEND", {});
}

TextureFile readPng(const QByteArray& bytes, TexelFormat format, int width, int height)
{
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context(spng_ctx_new(0), spng_ctx_free);
    const auto check = [](int status) {
        if (status != 0)
            throw Error::damaged(fill(Tr::tr("it cannot be read as PNG (%1)"), spng_strerror(status)));
    };
    spng_ihdr header{};
    check(spng_set_png_buffer(context.get(), bytes.constData(), bytes.size()));
    check(spng_get_ihdr(context.get(), &header));

    TextureFile file;
    file.texels.width = static_cast<int>(header.width);
    file.texels.height = static_cast<int>(header.height);
    if (!isExpected(file.texels, width, height))
        return file;
    if (format != TexelFormat::Rgba8)
        throw Error(Tr::tr("It is a PNG, which cannot hold this encoding."), Tr::tr("Export again."));
    file.texels = Texels(format, file.texels.width, file.texels.height);
    check(spng_decode_image(context.get(), file.texels.bytes.data(), file.texels.bytes.size(), SPNG_FMT_RGBA8,
                            SPNG_DECODE_TRNS));

    double gamma = 1;
    std::uint8_t intent = 0;
    spng_iccp profile{};
    file.hasColorProfile = spng_get_gama(context.get(), &gamma) == 0 || spng_get_srgb(context.get(), &intent) == 0 ||
                           spng_get_iccp(context.get(), &profile) == 0;
    if (header.color_type != SPNG_COLOR_TYPE_TRUECOLOR_ALPHA || header.bit_depth != 8)
        file.formatFault = Tr::tr("it is no longer 8-bit RGBA");
    return file;
}

} // namespace boneless
