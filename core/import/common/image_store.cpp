#include "core/import/common/image_store.h"

#include "core/base/files.h"
#include "core/import/pictures/pictures.h"

#include <QFileInfo>

namespace boneless {
namespace {

std::uint8_t greyAt(const Pixels& pixels, int x, int y, const Pixels& within)
{
    const auto row = static_cast<std::size_t>(y * pixels.height / within.height);
    return pixels.rgba.empty() ? 255 : pixels.rgba[row * pixels.width + x * pixels.width / within.width].g;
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
    Image image{name, isCommonPicture(bytes) ? bytes : pngOf(decodePixels(bytes))};
    int index = -1;
    if (image.bytes.isEmpty()) {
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
            both.rgba.emplace_back(255, greyAt(rough, x, y, both), greyAt(metal, x, y, both), 255);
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
