#include "core/import/pictures/pictures.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/pictures/ktx2.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <webp/decode.h>

namespace boneless {
namespace {

const std::uint8_t* unsignedBytesOf(const QByteArray& bytes)
{
    return reinterpret_cast<const std::uint8_t*>(bytes.constData());
}

/// The number of channels, or 0 if the header is unreadable or the picture too large.
int channelsOf(const QByteArray& bytes)
{
    int width = 0;
    int height = 0;
    int channels = 0;
    const bool readable =
        bytes.size() < std::numeric_limits<int>::max() &&
        stbi_info_from_memory(unsignedBytesOf(bytes), static_cast<int>(bytes.size()), &width, &height, &channels) != 0;
    return readable && width > 0 && width <= limits::textureSide && std::abs(height) <= limits::textureSide ? channels
                                                                                                            : 0;
}

Pixels decodeWebp(const QByteArray& bytes)
{
    Pixels pixels;
    if (WebPGetInfo(unsignedBytesOf(bytes), bytes.size(), &pixels.width, &pixels.height) == 0)
        return {};
    pixels.rgba.resize(static_cast<std::size_t>(pixels.width) * pixels.height);
    const bool isDecoded = WebPDecodeRGBAInto(unsignedBytesOf(bytes), bytes.size(), &pixels.rgba.front().r,
                                              4 * pixels.rgba.size(), 4 * pixels.width) != nullptr;
    return isDecoded ? pixels : Pixels();
}

} // namespace

bool isCommonPicture(const QByteArray& bytes)
{
    return (bytes.startsWith("\xFF\xD8") || bytes.startsWith("\x89PNG")) && channelsOf(bytes) > 0;
}

Pixels decodePixels(const QByteArray& bytes)
{
    if (bytes.startsWith("RIFF"))
        return decodeWebp(bytes);
    if (bytes.startsWith("\xABKTX 20")) {
        try {
            return decodeKtx2(viewOf(bytes));
        } catch (const Error&) {
            return {};
        }
    }
    Pixels pixels;
    int channels = channelsOf(bytes);
    if (channels == 0)
        return pixels;
    const std::unique_ptr<stbi_uc, void (*)(void*)> data(
        stbi_load_from_memory(unsignedBytesOf(bytes), static_cast<int>(bytes.size()), &pixels.width, &pixels.height,
                              &channels, 4),
        stbi_image_free);
    if (data) {
        const auto* first = reinterpret_cast<const glm::u8vec4*>(data.get());
        pixels.rgba.assign(first, first + static_cast<std::size_t>(pixels.width) * pixels.height);
    }
    return pixels;
}

QByteArray pngOf(const Pixels& pixels)
{
    QByteArray png;
    const auto append = [](void* target, void* data, int size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data), size);
    };
    if (!pixels.rgba.empty())
        stbi_write_png_to_func(append, &png, pixels.width, pixels.height, 4, pixels.rgba.data(), 0);
    return png;
}

} // namespace boneless
