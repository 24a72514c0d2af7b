#pragma once

#include "core/base/math.h"

#include <QByteArray>
#include <QString>

#include <array>
#include <cstdint>
#include <vector>

namespace boneless {

/// A material's picture as a PNG or JPEG file, which passes into the export unchanged.
struct Image {
    QString name;
    QByteArray bytes;

    bool isJpeg() const { return bytes.startsWith("\xFF\xD8"); }
};

enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
constexpr auto spellings(Wrap /*tag*/)
{
    return std::array{"repeat", "clamp", "mirror"};
}

enum class AlphaMode : std::uint8_t { Opaque, CutOut, Blend };
constexpr auto spellings(AlphaMode /*tag*/)
{
    return std::array{"opaque", "cut-out", "blend"};
}

enum class MapKind : std::uint8_t { BaseColor, Normal, MetallicRoughness, Occlusion, Emissive };
inline constexpr std::size_t mapKindCount = 5;

struct TextureMap {
    /// glTF's codes for minFilter. Those between these two have mipmaps as well.
    static constexpr int linearFilter = 9729;
    static constexpr int trilinearFilter = 9987;

    /// Into MaterialSet::images, or -1 for none.
    int image = -1;
    int uvSet = 0;
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool nearest = false;
    /// Only the export uses it.
    int minFilter = trilinearFilter;
    /// As glTF's KHR_texture_transform; the rotation is in radians.
    Vec2 offset{0};
    Vec2 scale{1};
    float rotation = 0;

    bool isTransformed() const { return offset != Vec2(0) || scale != Vec2(1) || rotation != 0; }
    bool hasMipmaps() const { return minFilter > linearFilter; }
};

/// glTF's metallic-roughness model. Colours are linear.
struct Material {
    QString name;
    Vec4 baseColor{0.8F, 0.8F, 0.8F, 1};
    Vec3 emissive{0};
    float metallic = 0;
    float roughness = 0.7F;
    float normalScale = 1;
    float occlusionStrength = 1;
    float alphaCutoff = 0.5F;
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool twoSided = false;
    bool unlit = false;
    std::array<TextureMap, mapKindCount> maps{};

    TextureMap& map(MapKind kind) { return maps[static_cast<std::size_t>(kind)]; }
    const TextureMap& map(MapKind kind) const { return maps[static_cast<std::size_t>(kind)]; }
};

struct MaterialSet {
    std::vector<Material> materials;
    std::vector<Image> images;
};

} // namespace boneless
