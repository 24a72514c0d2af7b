#include "core/export/images/image_files.h"

#include <QThread>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfThreading.h>

namespace boneless {
namespace {

constexpr std::array channelNames{"R", "G", "B", "A"};

/// OpenEXR goes back to fill in its table of offsets, so the file is assembled in memory.
class MemoryOutput : public Imf::OStream {
public:
    MemoryOutput() : Imf::OStream("texture") {}

    void write(const char* data, int count) override
    {
        m_bytes.resize(std::max(m_bytes.size(), m_position + count));
        std::copy_n(data, count, m_bytes.data() + m_position);
        m_position += count;
    }

    std::uint64_t tellp() override { return m_position; }
    void seekp(std::uint64_t position) override { m_position = position; }
    const std::vector<char>& bytes() const { return m_bytes; }

private:
    std::vector<char> m_bytes;
    std::size_t m_position = 0;
};

class MemoryInput : public Imf::IStream {
public:
    explicit MemoryInput(QByteArrayView bytes) : Imf::IStream("texture"), m_bytes(bytes) {}

    bool read(char* data, int count) override
    {
        const auto size = static_cast<std::uint64_t>(m_bytes.size());
        if (count < 0 || m_position > size || std::cmp_greater(count, size - m_position))
            throw Error::damaged(Tr::tr("it ends too early"));
        std::copy_n(m_bytes.data() + m_position, count, data);
        m_position += count;
        return m_position < size;
    }

    std::uint64_t tellg() override { return m_position; }
    void seekg(std::uint64_t position) override { m_position = position; }

private:
    QByteArrayView m_bytes;
    std::uint64_t m_position = 0;
};

Imf::PixelType pixelTypeOf(TexelFormat format)
{
    return format == TexelFormat::Rgba32F ? Imf::FLOAT : Imf::HALF;
}

Imf::FrameBuffer frameBufferOver(const Texels& texels, const Imath::Box2i& window)
{
    Imf::FrameBuffer buffer;
    const std::size_t stride = bytesPerTexel(texels.format);
    for (std::size_t channel = 0; channel < 4; ++channel)
        buffer.insert(channelNames[channel],
                      Imf::Slice::Make(pixelTypeOf(texels.format), &texels.bytes[channel * stride / 4], window, stride,
                                       texels.rowBytes()));
    return buffer;
}

Texels bytesAsHalves(const Texels& bytes)
{
    Texels halves(TexelFormat::Rgba16F, bytes.width, bytes.height);
    for (std::size_t i = 0; i < bytes.bytes.size(); ++i) {
        const qfloat16 value(static_cast<float>(static_cast<std::uint8_t>(bytes.bytes[i])) / 255);
        std::memcpy(&halves.bytes[2 * i], &value, 2);
    }
    return halves;
}

Texels halvesAsBytes(const Texels& halves)
{
    Texels bytes(TexelFormat::Rgba8, halves.width, halves.height);
    for (std::size_t i = 0; i < bytes.bytes.size(); ++i) {
        const float value = std::bit_cast<qfloat16>(std::array{halves.bytes[2 * i], halves.bytes[2 * i + 1]});
        bytes.bytes[i] = static_cast<char>(value > 0 ? std::lround(std::min(value, 1.0F) * 255) : 0);
    }
    return bytes;
}

QString formatFaultOf(const Imf::Header& header, TexelFormat format)
{
    if (header.compression() > Imf::PIZ_COMPRESSION)
        return Tr::tr("it was saved with a lossy EXR compression");
    for (const char* name : channelNames) {
        const Imf::Channel* channel = header.channels().findChannel(name);
        if (channel == nullptr)
            return fill(Tr::tr("its %1 channel is gone"), name);
        if (format == TexelFormat::Rgba32F && channel->type != Imf::FLOAT)
            return Tr::tr("its 32-bit floats were reduced to 16 bits");
    }
    return {};
}

} // namespace

void writeExr(const Texels& texels, Compression compression, const ByteSink& sink, Progress& progress)
{
    if (texels.format == TexelFormat::Rgba8) {
        writeExr(bytesAsHalves(texels), compression, sink, progress);
        return;
    }
    if (Imf::globalThreadCount() == 0)
        Imf::setGlobalThreadCount(QThread::idealThreadCount());

    Imf::Header header(texels.width, texels.height);
    header.compression() = compression == Compression::None ? Imf::NO_COMPRESSION : Imf::ZIP_COMPRESSION;
    header.zipCompressionLevel() = compression == Compression::Small ? 6 : 1;
    for (const char* name : channelNames)
        header.channels().insert(name, Imf::Channel(pixelTypeOf(texels.format)));

    MemoryOutput output;
    {
        constexpr int rowsAtOnce = 256;
        Imf::OutputFile file(output, header);
        file.setFrameBuffer(frameBufferOver(texels, header.dataWindow()));
        progress.begin(Tr::tr("Writing the texture"), texels.height);
        for (int row = 0; row < texels.height; row += rowsAtOnce) {
            file.writePixels(std::min(rowsAtOnce, texels.height - row));
            progress.advance(rowsAtOnce);
        }
    }
    sink(output.bytes());
}

TextureFile readExr(const QByteArray& bytes, TexelFormat format, int width, int height)
{
    constexpr int largestSide = 1 << 16;
    Imf::Header::setMaxImageSize(largestSide, largestSide);
    Imf::Header::setMaxTileSize(largestSide, largestSide);
    MemoryInput input(bytes);
    Imf::InputFile exr(input, 0);
    const Imath::Box2i window = exr.header().dataWindow();

    TextureFile file;
    file.texels.width = window.size().x + 1;
    file.texels.height = window.size().y + 1;
    if (!isExpected(file.texels, width, height))
        return file;
    std::tie(width, height) = std::pair(file.texels.width, file.texels.height);
    const bool holdsBytes = format == TexelFormat::Rgba8;
    file.texels = Texels(holdsBytes ? TexelFormat::Rgba16F : format, width, height);
    exr.setFrameBuffer(frameBufferOver(file.texels, window));
    exr.readPixels(window.min.y, window.max.y);
    if (holdsBytes)
        file.texels = halvesAsBytes(file.texels);
    file.formatFault = formatFaultOf(exr.header(), format);
    return file;
}

} // namespace boneless
