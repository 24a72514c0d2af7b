#include "core/bake/paint/channel_map.h"

#include "core/parts/chain.h"

namespace boneless {
namespace {

using Routed = ChannelRoute::Value;

int axisOf(Routed value)
{
    return static_cast<int>(value) % 3;
}

float routedValue(Routed value, const Part& part, const Follower& follower, const Piece& piece)
{
    if (value == Routed::Id)
        return static_cast<float>(part.id);
    if (value == Routed::Weight)
        return shareOf(follower.weight);
    if (value == Routed::Phase)
        return piece.phase;
    if (value <= Routed::PivotZ)
        return piece.pivot[axisOf(value)];
    return part.motions.empty() ? 0 : (piece.turn * glm::normalize(part.motions.front().axis))[axisOf(value)];
}

float asColor(Routed value, float number, const Bounds& bounds)
{
    if (value == Routed::Id)
        return number / 255;
    if (value >= Routed::AxisX)
        return (number + 1) / 2;
    const int axis = axisOf(value);
    return value >= Routed::PivotX ? (number - bounds.min[axis]) / std::max(bounds.max[axis] - bounds.min[axis], 1e-9F)
                                   : number;
}

} // namespace

std::vector<float> routeValues(const Rig& rig, std::span<const PartBinding> bindings, const ChannelRoute& route,
                               std::size_t vertexCount)
{
    std::vector<float> values(vertexCount);
    std::vector<std::size_t> order = rig.childrenFirst();
    std::ranges::reverse(order);
    for (const std::size_t index : order) {
        const Part& part = rig.parts[index];
        if (route.part != 0 && route.part != part.id)
            continue;
        for (const Follower& follower : bindings[index].followers)
            values[follower.vertex] =
                routedValue(route.value, part, follower, pieceOf(part, bindings[index], follower));
    }
    return values;
}

void writeChannelMap(const Rig& rig, std::span<const PartBinding> bindings, const Bounds& bounds, std::size_t ownUvSets,
                     Mesh& mesh)
{
    for (const ChannelRoute& route : rig.routes) {
        const auto set = static_cast<std::size_t>(route.uvSet());
        if (set > 0 && set < ownUvSets)
            throw Error(fill(Tr::tr("The channel map would overwrite the model's own UV set %1."), set),
                        fill(Tr::tr("Use set %1 or higher."), ownUvSets));
        const std::vector<float> values = routeValues(rig, bindings, route, mesh.vertexCount());
        if (set == 0)
            mesh.colors.resize(values.size(), Vec4(1));
        for (std::size_t vertex = 0; vertex < values.size(); ++vertex) {
            if (set == 0)
                mesh.colors[vertex][route.component()] = asColor(route.value, values[vertex], bounds);
            else
                mesh.uvSets[set][vertex][route.component()] = values[vertex];
        }
    }
}

Vec4 ownColorChannels(const Rig& rig)
{
    Vec4 own(1);
    for (const ChannelRoute& route : rig.routes) {
        // Engines take red, green and blue together or not at all.
        if (route.uvSet() == 0)
            own *= route.target == ChannelRoute::Target::A ? Vec4(1, 1, 1, 0) : Vec4(0);
    }
    return own;
}

} // namespace boneless
