#include "core/bake/modes/transforms/posed_bones.h"

#include "core/fit/polar_track.h"

namespace boneless {
namespace {

DMat4 moveBy(const Vec3& offset)
{
    DMat4 matrix(1);
    matrix[3] = DVec4(offset, 1);
    return matrix;
}

/// Where the parent has shrunk to nothing, so has the result.
DMat4 relative(const DMat4& parent, const DMat4& child)
{
    return isSingular(parent) ? DMat4(DMat3(0)) : glm::inverse(parent) * child;
}

DMat4 blended(const DMat4& from, const DMat4& to, double amount)
{
    const PolarForm first = polarForm(DMat3(from));
    const PolarForm second = polarForm(DMat3(to));
    DMat4 result(glm::mat3_cast(glm::slerp(first.rotation, second.rotation, amount)) *
                 (first.stretch * (1 - amount) + second.stretch * amount));
    result[3] = glm::mix(from[3], to[3], amount);
    return result;
}

DMat4 added(const DMat4& to, const DMat4& start, const DMat4& now)
{
    DMat4 result = to * relative(start, now);
    result[3] = to[3] + now[3] - start[3];
    return result;
}

} // namespace

std::vector<Affine> posedBones(const Manifest& manifest, const FrameBlend& blend,
                               const std::function<Affine(const FramePair&, std::size_t)>& stored)
{
    const std::vector<BoneLink>& links = manifest.links;
    const auto jointAt = [&](const FramePair& frames, std::size_t bone) {
        return DMat4(Mat4(stored(frames, bone))) * moveBy(links[bone].origin);
    };
    const auto localAt = [&](const FramePair& frames, std::size_t bone) {
        return links[bone].parent < 0 ? jointAt(frames, bone)
                                      : relative(jointAt(frames, links[bone].parent), jointAt(frames, bone));
    };
    std::vector<DMat4> locals;
    for (std::size_t bone = 0; bone < links.size(); ++bone) {
        DMat4 local = blended(localAt(blend.from, bone), localAt(blend.to, bone), blend.weight);
        for (const auto& [frames, weight, top, start] : blend.layers) {
            if (top < 0 || (links[bone].joint >= top && links[bone].joint < manifest.joints[top].end))
                local = blended(
                    local, start ? added(local, localAt(*start, bone), localAt(frames, bone)) : localAt(frames, bone),
                    weight);
        }
        locals.push_back(local);
    }
    std::vector<Affine> matrices;
    for (std::size_t bone = 0; bone < links.size(); ++bone) {
        DMat4 matrix = locals[bone] * moveBy(-links[bone].origin);
        for (int above = links[bone].parent; above >= 0; above = links[above].parent)
            matrix = locals[above] * matrix;
        matrices.emplace_back(Mat4(matrix));
    }
    return matrices;
}

} // namespace boneless
