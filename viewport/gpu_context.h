#pragma once

#include "core/bake/format/texels.h"
#include "viewport/compat/rhi.h"

#include <memory>

namespace boneless {

/// Makes GPU resources, and queues their uploads in one batch. Throws an Error where the GPU refuses.
struct GpuContext {
    QRhi& rhi;
    QRhiResourceUpdateBatch& uploads;

    template <typename Resource>
    static std::unique_ptr<Resource> created(Resource* resource)
    {
        std::unique_ptr<Resource> owned(resource);
        if (!owned->create())
            throw Error(Tr::tr("The graphics card cannot hold the preview."),
                        Tr::tr("Lower the maximum texture size. Exporting still works."));
        return owned;
    }

    /// Fills a dynamic buffer, which is made or grown as needed.
    void fill(std::unique_ptr<QRhiBuffer>& buffer, QRhiBuffer::UsageFlags usage,
              std::span<const std::byte> bytes) const;
    std::unique_ptr<QRhiBuffer> fixedBuffer(QRhiBuffer::UsageFlags usage, std::span<const std::byte> bytes) const;

    std::unique_ptr<QRhiTexture> motionTexture(const Texels& texels) const;
    /// Replaces whole rows of such a texture.
    void updateRows(QRhiTexture& texture, const Texels& rows) const;
    std::unique_ptr<QRhiTexture> pictureTexture(const QImage& image) const;
    /// Fills an RGBA32F texture row after row. It is made on the first call, and later ones must not bring more.
    void fillTable(std::unique_ptr<QRhiTexture>& texture, std::vector<Vec4> values) const;
    /// The same in rows of 256. It makes a new texture where the old one is too small.
    void fillRows(std::unique_ptr<QRhiTexture>& texture, std::span<const Vec4> values) const;
    std::unique_ptr<QRhiSampler> exactSampler() const;
};

} // namespace boneless
