#include "viewport/gpu_context.h"

namespace boneless {
namespace {

void uploadBytes(QRhiResourceUpdateBatch& uploads, QRhiTexture& texture, std::span<const std::byte> bytes)
{
    const QRhiTextureSubresourceUploadDescription image(bytes.data(), static_cast<int>(bytes.size()));
    uploads.uploadTexture(&texture, QRhiTextureUploadEntry(0, 0, image));
}

} // namespace

void GpuContext::fill(std::unique_ptr<QRhiBuffer>& buffer, QRhiBuffer::UsageFlags usage,
                      std::span<const std::byte> bytes) const
{
    const auto size = static_cast<int>(bytes.size());
    if (!buffer || std::cmp_less(buffer->size(), size))
        buffer = created(rhi.newBuffer(QRhiBuffer::Dynamic, usage, std::max(size, 16)));
    if (size > 0)
        uploads.updateDynamicBuffer(buffer.get(), 0, size, bytes.data());
}

std::unique_ptr<QRhiBuffer> GpuContext::fixedBuffer(QRhiBuffer::UsageFlags usage,
                                                    std::span<const std::byte> bytes) const
{
    std::unique_ptr<QRhiBuffer> buffer =
        created(rhi.newBuffer(QRhiBuffer::Immutable, usage, static_cast<int>(bytes.size())));
    uploads.uploadStaticBuffer(buffer.get(), bytes.data());
    return buffer;
}

std::unique_ptr<QRhiTexture> GpuContext::motionTexture(const Texels& texels) const
{
    if (texels.bytes.empty())
        return created(rhi.newTexture(QRhiTexture::RGBA8, {1, 1}));
    if (std::max(texels.width, texels.height) > rhi.resourceLimit(QRhi::TextureSizeMax) ||
        std::cmp_greater(texels.bytes.size(), std::numeric_limits<int>::max()))
        throw Error(Tr::tr("The texture is too large to preview on this graphics card."),
                    Tr::tr("Exporting still works."));
    constexpr std::array formats{QRhiTexture::RGBA32F, QRhiTexture::RGBA16F, QRhiTexture::RGBA8};
    std::unique_ptr<QRhiTexture> texture =
        created(rhi.newTexture(formats[static_cast<std::size_t>(texels.format)], {texels.width, texels.height}));
    uploadBytes(uploads, *texture, std::as_bytes(std::span(texels.bytes)));
    return texture;
}

void GpuContext::updateRows(QRhiTexture& texture, const Texels& rows) const
{
    QRhiTextureSubresourceUploadDescription image(rows.bytes.data(), static_cast<int>(rows.bytes.size()));
    image.setSourceSize({rows.width, rows.height});
    image.setDestinationTopLeft({0, static_cast<int>(rows.firstByte / rows.rowBytes())});
    uploads.uploadTexture(&texture, QRhiTextureUploadEntry(0, 0, image));
}

std::unique_ptr<QRhiTexture> GpuContext::pictureTexture(const QImage& image) const
{
    std::unique_ptr<QRhiTexture> texture = created(rhi.newTexture(
        QRhiTexture::RGBA8, image.size(), 1, QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips));
    uploads.uploadTexture(texture.get(), image);
    uploads.generateMips(texture.get());
    return texture;
}

void GpuContext::fillTable(std::unique_ptr<QRhiTexture>& texture, std::vector<Vec4> values) const
{
    const int width = static_cast<int>(std::sqrt(values.size())) + 1;
    if (!texture)
        texture = created(rhi.newTexture(QRhiTexture::RGBA32F, {width, width}));
    values.resize(static_cast<std::size_t>(texture->pixelSize().width()) * texture->pixelSize().height());
    uploadBytes(uploads, *texture, std::as_bytes(std::span(values)));
}

void GpuContext::fillRows(std::unique_ptr<QRhiTexture>& texture, std::span<const Vec4> values) const
{
    constexpr int width = 256;
    const auto height = static_cast<int>(std::bit_ceil(values.size() / width + 1));
    if (!texture || texture->pixelSize().height() < height)
        texture = created(rhi.newTexture(QRhiTexture::RGBA32F, {width, height}));
    fillTable(texture, {values.begin(), values.end()});
}

std::unique_ptr<QRhiSampler> GpuContext::exactSampler() const
{
    return created(rhi.newSampler(QRhiSampler::Nearest, QRhiSampler::Nearest, QRhiSampler::None,
                                  QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge));
}

} // namespace boneless
