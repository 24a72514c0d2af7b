#include "core/motion/model.h"

namespace boneless {
namespace {

Affine placementAt(const BoundMesh& bound, const BoundObject& placed, const RigState& state)
{
    return Affine(Mat4(state.bones[bound.influences.of(placed.firstVertex).front().bone]) * Mat4(placed.placement));
}

/// The objects that have no stream, as they are in `pose`. Hidden triangles are left out.
StreamFrame plainSurface(const Model& model, const Pose& pose)
{
    const Mesh& mesh = model.bound().mesh;
    StreamFrame surface;
    surface.positions = pose.positions;
    surface.normals = pose.normals;
    surface.colors.assign(mesh.colors.begin(), mesh.colors.end());
    mesh.forEachTriangle([&](Index a, Index b, Index c) {
        if (!model.objectOf(a).stream && pose.positions[a] != pose.positions[b])
            surface.faces.push_back({a, b, c});
    });
    return surface;
}

bool isPoints(const Object& object)
{
    return object.stream && object.stream->facts().kind == StreamKind::Particles;
}

} // namespace

std::shared_ptr<const Source> withFacesOrPoints(const std::shared_ptr<const Source>& source, bool keepsPoints)
{
    if (std::ranges::all_of(source->objects, isPoints) || std::ranges::none_of(source->objects, isPoints))
        return source;
    Source kept = *source;
    QStringList names;
    std::erase_if(kept.objects, [&](const Object& object) {
        if (isPoints(object) != keepsPoints)
            names << object.name;
        return isPoints(object) != keepsPoints;
    });
    kept.warnings << Problem(
        "faces_or_points",
        fill(Tr::tr("One bake plays either faces or points, so this one leaves out %1. The sprites "
                    "mode takes the points, and any other mode the faces."),
             quotedList(names)),
        About::Object, names);
    return std::make_shared<const Source>(std::move(kept));
}

void Model::applyStream(const BoundObject& bound, const RigState& state, Pose& pose) const
{
    const Stream& stream = *m_source->objects[bound.object].stream;
    const bool hasQuads = stream.facts().kind == StreamKind::Particles;
    StreamFrame frame = stream.at(state.cacheMix < 0.5F ? state.cacheTime : state.otherCacheTime);
    if (hasQuads) {
        const Mat3 toWorld(placementAt(m_bound, bound, state));
        const float scale = std::cbrt(std::abs(glm::determinant(toWorld)));
        frame = quadsOf(frame, scale > 0 ? glm::inverse(toWorld) * state.facing * scale : state.facing);
    }
    const Affine placement{Mat4(bound.placement)};
    const Mat3 forNormals = normalMatrix(Mat3(placement));
    const std::size_t used =
        std::min<std::size_t>(hasQuads ? frame.positions.size() : 3 * frame.faces.size(), bound.vertexCount);
    pose.colors.resize(pose.normals.size(), Vec3(1));
    std::fill_n(&pose.positions[bound.firstVertex], bound.vertexCount,
                transformPoint(placement, stream.facts().bounds.centre()));
    for (Index slot = 0; slot < used; ++slot) {
        const Index vertex = hasQuads ? slot : frame.faces[slot / 3][slot % 3];
        pose.positions[bound.firstVertex + slot] = transformPoint(placement, frame.positions[vertex]);
        if (!pose.normals.empty()) {
            pose.normals[bound.firstVertex + slot] = normalizedOr(forNormals * frame.normals[vertex], Vec3(0, 1, 0));
            pose.colors[bound.firstVertex + slot] = frame.colorOf(vertex);
        }
    }
}

Bounds Model::streamBounds(const RigState& state) const
{
    Bounds all;
    for (const BoundObject& placed : m_bound.objects) {
        const Object& object = m_source->objects[placed.object];
        // A hidden object counts where it was bound.
        const Affine shown = placementAt(m_bound, placed, state);
        const Affine matrix = glm::determinant(Mat3(shown)) != 0 ? shown : Affine(Mat4(placed.placement));
        for (unsigned corner = 0; object.stream && corner < 8; ++corner) {
            const Bounds& box = object.stream->facts().bounds;
            all.add(
                transformPoint(matrix, glm::mix(box.min, box.max, glm::bvec3(corner & 1U, corner & 2U, corner & 4U))));
        }
    }
    return all;
}

StreamFrame Model::frameAt(Moment moment) const
{
    const Clip& clip = m_clips[moment.clip];
    const double blink = 0.25 / clip.framesPerSecond;
    const std::array times{std::max(moment.seconds - blink, 0.0), std::min(moment.seconds + blink, clip.duration)};
    const std::array around{stateAt({moment.clip, times[0]}), stateAt({moment.clip, times[1]})};
    const RigState state = stateAt(moment);
    const auto speedOf = [&](const Vec3& before, const Vec3& after) {
        return times[1] > times[0] ? (after - before) / static_cast<float>(times[1] - times[0]) : Vec3(0);
    };
    const auto blinks = [&](Index vertex) {
        const Index bone = m_bound.influences.of(vertex).front().bone;
        return std::ranges::any_of(around, [&](const RigState& each) { return Mat3(each.bones[bone]) == Mat3(0); });
    };

    StreamFrame whole;
    if (std::ranges::any_of(m_source->objects, [](const Object& object) { return !object.stream; })) {
        std::array<Pose, 3> poses;
        pose(around[0], Normals::None, poses[0]);
        pose(around[1], Normals::None, poses[1]);
        pose(state, Normals::Normal, poses[2]);
        whole = plainSurface(*this, poses[2]);
        for (Index vertex = 0; vertex < whole.positions.size(); ++vertex)
            whole.velocities.push_back(
                blinks(vertex) ? Vec3(0) : speedOf(poses[0].positions[vertex], poses[1].positions[vertex]));
        whole.dropLooseVertices();
    }
    for (std::uint64_t number = 0; const BoundObject& placed : m_bound.objects) {
        const Object& object = m_source->objects[placed.object];
        const Affine matrix = placementAt(m_bound, placed, state);
        ++number;
        if (!object.stream || glm::determinant(Mat3(matrix)) == 0)
            continue;
        StreamFrame frame = object.stream->at(state.cacheTime);
        const std::vector<Vec3> own = frame.positions;
        frame.transform(matrix);
        const std::array carriers{placementAt(m_bound, placed, around[0]), placementAt(m_bound, placed, around[1])};
        for (std::size_t vertex = 0;
             vertex < frame.velocities.size() && carriers[0] != carriers[1] && !blinks(placed.firstVertex); ++vertex)
            frame.velocities[vertex] +=
                speedOf(transformPoint(carriers[0], own[vertex]), transformPoint(carriers[1], own[vertex]));
        for (std::uint64_t& id : frame.ids)
            id |= number << StreamFrame::idBits;
        whole.append(frame);
    }
    return whole;
}

} // namespace boneless
