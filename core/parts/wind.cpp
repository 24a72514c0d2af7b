#include "core/parts/wind.h"

#include <glm/gtc/constants.hpp>

namespace boneless {

Vec3 Wind::at(const Vec3& place, float seconds) const
{
    constexpr float gustMetresPerSecond = 6;
    const auto wave = [](float cycles) { return std::sin(glm::two_pi<float>() * glm::fract(cycles)); };
    const Vec3 heading = normalizedOr(flow, Vec3(0));
    const float along = (glm::dot(place, heading) - gustMetresPerSecond * seconds) / 24;
    const float across = (place.x * heading.z - place.z * heading.x) / 40;
    const float gust = 0.6F * wave(along + 0.15F * wave(across)) + 0.4F * wave(0.37F * along + 0.5F * across);
    return heading * std::min(glm::length(flow) * (1 + gusts * gust), strongest);
}

/// It also swings sideways, three times as fast, so that a limb that points downwind is not dead still.
Vec3 windTurn(const Vec3& pointing, const Vec3& flow, float lean, float sway, float signal)
{
    const Vec3 sideways(-flow.z, 0, flow.x);
    const Vec3 turn = glm::cross(pointing, flow * (lean + sway * signal) +
                                               sideways * (0.3F * sway * signal * (4 * signal * signal - 3)));
    return turn * (Wind::farthestDegrees / std::max(glm::length(turn), Wind::farthestDegrees));
}

} // namespace boneless
