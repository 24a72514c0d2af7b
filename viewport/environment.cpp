#include "viewport/environment.h"

#include "core/base/parallel.h"

#include <glm/gtc/packing.hpp>

namespace boneless {
namespace {

constexpr int sharpestSide = 64;
constexpr int levelCount = 7;

/// A soft sky over a warm floor, with a large lamp to the left, a strip behind, and a panel in front.
Vec3 studioLight(const Vec3& direction)
{
    const auto lamp = [&](const Vec3& toward, const Vec2& halfSize) {
        const Vec3 ahead = glm::normalize(toward);
        const Vec3 right = glm::normalize(glm::cross(Vec3(0, 1, 0), ahead));
        const Vec2 across(glm::dot(direction, right), glm::dot(direction, glm::cross(ahead, right)));
        const Vec2 inside = 1.0F - glm::smoothstep(0.8F * halfSize, halfSize, glm::abs(across));
        return glm::dot(direction, ahead) > 0 ? inside.x * inside.y : 0;
    };
    const Vec3 sky = glm::mix(Vec3(0.26, 0.27, 0.29), Vec3(0.3, 0.35, 0.45), std::max(direction.y, 0.0F));
    return glm::mix(Vec3(0.15, 0.135, 0.12), sky, glm::smoothstep(-0.1F, 0.05F, direction.y)) +
           Vec3(2.2, 2.1, 1.9) * lamp({-0.5, 0.7, 0.7}, {0.32, 0.26}) +
           Vec3(2.0, 2.3, 2.9) * lamp({0.3, 0.35, -1}, {0.14, 0.45}) +
           Vec3(0.8, 0.85, 0.95) * lamp({1, 0.15, 0.3}, {0.3, 0.4});
}

/// On the unit cube, for texels counted face after face in the order that graphics APIs have them.
Vec3 cubePlace(std::size_t texel, std::size_t side)
{
    const Vec2 at = (Vec2(texel % side, texel / side % side) + 0.5F) / static_cast<float>(side) * 2.0F - 1.0F;
    return std::array{Vec3(1, -at.y, -at.x), Vec3(-1, -at.y, at.x), Vec3(at.x, 1, at.y),
                      Vec3(at.x, -1, -at.y), Vec3(at.x, -at.y, 1),  Vec3(-at.x, -at.y, -1)}[texel / side / side];
}

/// Each level's texels as four half floats. A level is the picture under a cosine lobe of some power.
std::vector<std::vector<std::uint64_t>> prefilteredLevels()
{
    constexpr std::size_t sampledSide = 16;
    std::vector<std::pair<Vec3, Vec4>> samples;
    for (std::size_t texel = 0; texel < 6 * sampledSide * sampledSide; ++texel) {
        const Vec3 place = cubePlace(texel, sampledSide);
        const float solidAngle = std::pow(glm::length(place), -3.0F);
        samples.emplace_back(glm::normalize(place), Vec4(studioLight(glm::normalize(place)), 1) * solidAngle);
    }
    std::vector<std::vector<std::uint64_t>> levels(levelCount);
    for (int level = 0; level < levelCount; ++level) {
        const std::size_t side = sharpestSide >> level;
        const int squarings = std::max(9 - 3 * level, 0);
        const float narrowest = level == 1 ? 0.9F : 0;
        levels[level].resize(6 * side * side);
        parallelFor(levels[level].size(), [&](std::size_t texel) {
            const Vec3 direction = glm::normalize(cubePlace(texel, side));
            Vec4 sum = level == 0 ? Vec4(studioLight(direction), 1) : Vec4(0);
            for (const auto& [toward, light] : std::span(samples).first(level == 0 ? 0 : samples.size())) {
                if (const float cosine = glm::dot(toward, direction); cosine > narrowest)
                    sum += light * std::pow(cosine, static_cast<float>(1 << squarings));
            }
            levels[level][texel] = glm::packHalf4x16(sum / sum.w);
        });
    }
    return levels;
}

} // namespace

std::unique_ptr<QRhiTexture> environmentTexture(const GpuContext& gpu)
{
    static const std::vector<std::vector<std::uint64_t>> levels = prefilteredLevels();
    std::unique_ptr<QRhiTexture> cube = GpuContext::created(gpu.rhi.newTexture(
        QRhiTexture::RGBA16F, {sharpestSide, sharpestSide}, 1, QRhiTexture::CubeMap | QRhiTexture::MipMapped));
    std::vector<QRhiTextureUploadEntry> entries;
    for (int level = 0; level < levelCount; ++level) {
        const std::size_t texels = levels[level].size() / 6;
        for (int face = 0; face < 6; ++face)
            entries.emplace_back(face, level,
                                 QRhiTextureSubresourceUploadDescription(
                                     &levels[level][face * texels], static_cast<int>(texels * sizeof(std::uint64_t))));
    }
    QRhiTextureUploadDescription upload;
    upload.setEntries(entries.begin(), entries.end());
    gpu.uploads.uploadTexture(cube.get(), upload);
    return cube;
}

} // namespace boneless
