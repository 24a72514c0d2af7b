#include "core/bake/tracks/capsules.h"

#include "core/bake/tracks/sockets.h"

#include <map>

namespace boneless {
namespace {

/// A point of the surface, and the area that it stands for.
struct Sample {
    Vec3 place;
    float area;
};

std::map<int, std::vector<Sample>> samplesByNode(const Bake& bake, const RigState& state)
{
    const Model& model = *bake.scene.model;
    const BoundMesh& bound = model.bound();
    Pose pose;
    model.pose(state, Normals::None, pose);
    const std::vector<Vec3>& places = pose.positions;
    std::vector<bool> isShown;
    const std::vector<bool> shown = bake.shownObjects();
    for (std::size_t object = 0; object < shown.size(); ++object)
        isShown.resize(isShown.size() + bound.objects[object].vertexCount, shown[object]);
    std::map<int, std::vector<Sample>> samples;
    bound.mesh.forEachTriangle([&](Index a, Index b, Index c) {
        const float area = glm::length(glm::cross(places[b] - places[a], places[c] - places[a]));
        // The middles of its edges have a triangle's own centre and spread, which its corners have not.
        for (const auto& [from, to] : {std::pair(a, b), {b, c}, {c, a}}) {
            if (const int node = bound.bones[bound.influences.of(from).front().bone].node;
                node >= 0 && area > 0 && isShown[from])
                samples[node].push_back({(places[from] + places[to]) / 2.0F, area});
        }
    });
    return samples;
}

/// The value that this share of the area stays below.
float quantile(std::span<const Sample> samples, float share, const auto& measure)
{
    std::vector<std::pair<float, float>> values;
    float left = 0;
    for (const auto& [place, area] : samples) {
        values.emplace_back(measure(place), area);
        left += share * area;
    }
    std::ranges::sort(values);
    const auto found = std::ranges::find_if(values, [&](const auto& value) { return (left -= value.second) <= 0; });
    return found == values.end() ? values.back().first : found->first;
}

/// Along the direction of most spread. It leaves out a little, so that a spike does not swell it.
Capsule capsuleRound(std::span<const Sample> samples)
{
    Vec4 sum(0);
    for (const auto& [place, area] : samples)
        sum += Vec4(place, 1) * area;
    const Vec3 centre = Vec3(sum) / sum.w;
    DMat3 spread(0);
    for (const auto& [place, area] : samples)
        spread += DMat3(glm::outerProduct(place - centre, place - centre) * (area / sum.w));
    // Squaring again and again leaves only the longest axis in each column.
    for (int round = 0; round < 8; ++round)
        spread = spread * spread / std::max(std::pow(spread[0][0] + spread[1][1] + spread[2][2], 2), 1e-300);
    const Vec3 axis = normalizedOr(Vec3(std::ranges::max({spread[0], spread[1], spread[2]}, {},
                                                         [](const DVec3& column) { return glm::length(column); })),
                                   Vec3(0, 1, 0));

    const auto along = [&](const Vec3& place) { return glm::dot(place - centre, axis); };
    const float radius =
        quantile(samples, 0.8F, [&](const Vec3& place) { return glm::length(glm::cross(place - centre, axis)); });
    const float least = quantile(samples, 0.01F, along);
    const float most = quantile(samples, 0.99F, along);
    // Round ends would cut the corners off a blunt shape if they stopped at its tips.
    const float inset = std::min(0.7F * radius, (most - least) / 2);
    return {{}, 0, centre + axis * (least + inset), centre + axis * (most - inset), radius};
}

} // namespace

std::vector<Capsule> fitCapsules(const Bake& bake)
{
    constexpr std::size_t mostCapsules = 32;
    const Model& model = *bake.scene.model;
    const RigState state = model.stateAt({});
    std::map<int, std::vector<Sample>> samples = samplesByNode(bake, state);

    // From the smallest up, what is too small to aim at, such as a finger, joins the bone above it.
    const auto sizeOf = [](const auto& entry) {
        Bounds box;
        for (const Sample& sample : entry.second)
            box.add(sample.place);
        return box.diagonal();
    };
    while (samples.size() > 1) {
        const auto smallest = std::ranges::min_element(samples, {}, sizeOf);
        if (samples.size() <= mostCapsules && sizeOf(*smallest) > 0.06F * model.size())
            break;
        int above = model.source().nodes[smallest->first].parent;
        while (above >= 0 && !samples.contains(above))
            above = model.source().nodes[above].parent;
        if (above >= 0)
            std::ranges::copy(smallest->second, std::back_inserter(samples[above]));
        samples.erase(smallest);
    }

    std::vector<Capsule> capsules;
    for (const auto& [node, own] : samples) {
        Capsule& capsule = capsules.emplace_back(capsuleRound(own));
        const Placement frame = placementOf(state.world[node]);
        capsule.name = model.source().nodes[node].name;
        capsule.joint = node;
        for (Vec3* end : {&capsule.from, &capsule.to})
            *end = glm::conjugate(frame.rotation) * (*end - frame.position);
    }
    return capsules;
}

} // namespace boneless
