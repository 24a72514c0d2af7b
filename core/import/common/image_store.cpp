#include "core/import/common/image_store.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QFileInfo>

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <webp/decode.h>

namespace boneless {
namespace {

struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<glm::u8vec4> rgba;

    std::uint8_t greyAt(int x, int y, int ofWidth, int ofHeight) const
    {
        return rgba.empty() ? 255
                            : rgba[static_cast<std::size_t>(y * height / ofHeight) * width + x * width / ofWidth].g;
    }
};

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

Pixels decodePixels(const QByteArray& bytes)
{
    if (bytes.startsWith("RIFF"))
        return decodeWebp(bytes);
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

} // namespace

int ImageStore::addFile(const QString& reference)
{
    if (const auto known = m_byReference.constFind(reference); known != m_byReference.constEnd())
        return *known;
    int image = -1;
    if (const std::optional<QString> path = findReferencedFile(reference, m_folder)) {
        try {
            image = addBytes(QFileInfo(*path).fileName(), m_source.files.read(*path));
        } catch (const Error& error) {
            m_source.warnings << Problem("texture_unreadable",
                                         fill(Tr::tr("The texture \"%1\" is left out. %2"), reference, error.cause()),
                                         About::File, {reference});
        }
    } else {
        m_source.warnings << Problem(
            "texture_missing", fill(Tr::tr("The texture \"%1\" was not found. Put it beside the model."), reference),
            About::File, {reference});
    }
    m_byReference.insert(reference, image);
    return image;
}

int ImageStore::addBytes(const QString& name, const QByteArray& bytes)
{
    if (const auto known = m_byContent.constFind(bytes); known != m_byContent.constEnd())
        return *known;
    Image image{name, bytes};
    const bool passesThrough = (image.isJpeg() || bytes.startsWith("\x89PNG")) && channelsOf(bytes) > 0;
    if (!passesThrough)
        image.bytes = pngOf(decodePixels(bytes));

    int index = -1;
    if (bytes.startsWith("\xABKTX")) {
        m_source.warnings << Problem(
            "texture_unreadable",
            fill(Tr::tr("The texture \"%1\" is KTX2, which cannot be decoded, and is left out. Use the "
                        "model as it was before its textures were compressed."),
                 name),
            About::File, {name});
    } else if (image.bytes.isEmpty()) {
        m_source.warnings << Problem("texture_unreadable",
                                     fill(Tr::tr("The texture \"%1\" cannot be read. Save it as PNG or JPEG."), name),
                                     About::File, {name});
    } else {
        index = static_cast<int>(m_source.materials.images.size());
        m_source.materials.images.push_back(std::move(image));
    }
    m_byContent.insert(bytes, index);
    return index;
}

void ImageStore::setMetallicRoughness(Material& material, int metallic, int roughness)
{
    const auto pixelsOf = [&](int image) {
        return image < 0 ? Pixels() : decodePixels(m_source.materials.images[image].bytes);
    };
    const Pixels metal = pixelsOf(metallic);
    const Pixels rough = pixelsOf(roughness);
    if (metal.rgba.empty() && rough.rgba.empty())
        return;

    Pixels both{std::max(metal.width, rough.width), std::max(metal.height, rough.height), {}};
    for (int y = 0; y < both.height; ++y) {
        for (int x = 0; x < both.width; ++x)
            both.rgba.emplace_back(255, rough.greyAt(x, y, both.width, both.height),
                                   metal.greyAt(x, y, both.width, both.height), 255);
    }
    material.map(MapKind::MetallicRoughness).image = addBytes(material.name + "_metallic_roughness", pngOf(both));
    material.metallic = metal.rgba.empty() ? material.metallic : 1;
    material.roughness = rough.rgba.empty() ? material.roughness : 1;
}

bool ImageStore::hasHoles(int image) const
{
    if (image < 0 || m_source.materials.images[image].isJpeg())
        return false;
    return std::ranges::any_of(decodePixels(m_source.materials.images[image].bytes).rgba,
                               [](const glm::u8vec4& pixel) { return pixel.a < 128; });
}

Vec3 linearFromSrgb(const Vec3& color)
{
    const Vec3 shown = glm::clamp(color, 0.0F, 1.0F);
    return glm::mix(glm::pow((shown + 0.055F) / 1.055F, Vec3(2.4F)), shown / 12.92F,
                    glm::lessThanEqual(shown, Vec3(0.04045F)));
}

float roughnessFromShininess(double exponent)
{
    return static_cast<float>(std::pow(2 / (std::max(exponent, 0.0) + 2), 0.25));
}

} // namespace boneless
