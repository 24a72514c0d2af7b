#include "core/bake/sockets.h"

#include "core/bake/scene.h"
#include "core/base/parallel.h"

namespace boneless {
namespace {

/// The corner weights of the triangle's point nearest to `point`.
Vec3 nearestWeights(const std::array<Vec3, 3>& corners, const Vec3& point)
{
    const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    Vec3 inside;
    Vec3 onEdge(0);
    float nearest = std::numeric_limits<float>::max();
    for (int corner = 0; corner < 3; ++corner) {
        const Vec3& from = corners[(corner + 1) % 3];
        const Vec3 edge = corners[(corner + 2) % 3] - from;
        inside[corner] = glm::dot(glm::cross(edge, point - from), normal) / glm::dot(normal, normal);
        const float along = std::clamp(glm::dot(point - from, edge) / glm::dot(edge, edge), 0.0F, 1.0F);
        if (const float distance = glm::distance(from + edge * along, point); distance < nearest) {
            nearest = distance;
            onEdge = Vec3(0);
            onEdge[(corner + 1) % 3] = 1 - along;
            onEdge[(corner + 2) % 3] = along;
        }
    }
    return inside.x >= 0 && inside.y >= 0 && inside.z >= 0 ? inside : onEdge;
}

float doubleArea(const Pose& pose, Index a, Index b, Index c)
{
    return glm::length(glm::cross(pose.positions[b] - pose.positions[a], pose.positions[c] - pose.positions[a]));
}

} // namespace

SocketFollower::SocketFollower(const Model& model, const Socket& socket) : m_model(model)
{
    if (socket.kind == Socket::Kind::Point) {
        attachToPoint(model.poseAt({}), socket.point);
    } else if (socket.kind == Socket::Kind::Piece) {
        attachToPiece(model.poseAt({}), socket.piece);
    } else {
        QStringList names;
        for (const Node& node : model.source().nodes)
            names << node.name;
        m_node = static_cast<int>(names.indexOf(socket.bone));
        if (m_node < 0)
            throw Error(fill(Tr::tr("It has no bone \"%1\" for a socket."), socket.bone),
                        fill(Tr::tr("Choose among %1."), quotedList(names, 80)));
    }
}

void SocketFollower::attachToPoint(const Pose& start, const Vec3& point)
{
    float nearest = std::numeric_limits<float>::max();
    m_model.bound().mesh.forEachTriangle([&](Index a, Index b, Index c) {
        const std::array corners{start.positions[a], start.positions[b], start.positions[c]};
        if (doubleArea(start, a, b, c) < 1e-14F)
            return;
        const Vec3 weights = nearestWeights(corners, point);
        if (const float distance = glm::distance(Mat3(corners[0], corners[1], corners[2]) * weights, point);
            distance < nearest) {
            nearest = distance;
            m_triangle = {a, b, c};
            m_weights = weights;
        }
    });
}

void SocketFollower::attachToPiece(const Pose& start, int piece)
{
    const Grouping islands = m_model.islands();
    if (std::cmp_greater_equal(piece, islands.count()))
        throw Error(fill(Tr::tr("It has no piece %1 for a socket."), piece),
                    fill(Tr::tr("Choose a number from 0 to %1."), islands.count() - 1));

    // A piece that is not born yet has no shape at the start, and is taken as it was modelled.
    const std::vector<Index> vertices = islands.members()[piece];
    Pose shape = start;
    if (Bounds::of(gathered(start.positions, vertices)).diagonal() == 0)
        shape.assign(m_model.bound().mesh, Normals::None);
    float largest = -1;
    m_model.bound().mesh.forEachTriangle([&](Index a, Index b, Index c) {
        if (std::cmp_equal(islands.groupOf[a], piece) && doubleArea(shape, a, b, c) > largest) {
            largest = doubleArea(shape, a, b, c);
            m_triangle = {a, b, c};
        }
    });
    const Placement frame = onTriangle(shape);
    const Quat back = glm::conjugate(frame.rotation);
    m_offset = {back * (Bounds::of(gathered(shape.positions, vertices)).centre() - frame.position), back};
}

Placement SocketFollower::onTriangle(const Pose& pose) const
{
    const Mat3 corners(pose.positions[m_triangle[0]], pose.positions[m_triangle[1]], pose.positions[m_triangle[2]]);
    const Vec3 along = normalizedOr(corners[1] - corners[0], Vec3(1, 0, 0));
    const Vec3 normal = normalizedOr(glm::cross(along, corners[2] - corners[0]), anyPerpendicular(along));
    return {corners * m_weights, glm::quat_cast(Mat3(along, normal, glm::cross(along, normal)))};
}

Placement SocketFollower::at(Moment moment) const
{
    if (m_node >= 0) {
        const DMat4 world = m_model.stateAt(moment).world[m_node];
        return {Vec3(world[3]), Quat(polarForm(DMat3(world)).rotation)};
    }
    const Placement frame = onTriangle(m_model.poseAt(moment));
    return {frame.position + frame.rotation * m_offset.position, frame.rotation * m_offset.rotation};
}

Placement placementAt(const SocketTrack& track, const FramePair& frames)
{
    return {glm::mix(track.positions[frames.first], track.positions[frames.second], frames.amount),
            nlerp(track.rotations[frames.first], track.rotations[frames.second], frames.amount)};
}

BakedSocket bakeSocket(const Model& model, const Socket& socket, std::span<const BakedClip> clips,
                       const Progress& progress)
{
    const SocketFollower follower(model, socket);
    const std::vector<Moment> moments = momentsOf(clips);
    BakedSocket baked{{socket.name, std::vector<Vec3>(moments.size()), std::vector<Quat>(moments.size())}};
    SocketTrack& track = baked.track;
    parallelFor(moments.size(), [&](std::size_t frame) {
        progress.throwIfCancelled();
        const Placement placement = follower.at(moments[frame]);
        track.positions[frame] = placement.position;
        track.rotations[frame] = placement.rotation;
    });
    for (std::size_t frame = 1; frame < moments.size(); ++frame) {
        if (glm::dot(track.rotations[frame], track.rotations[frame - 1]) < 0)
            track.rotations[frame] = -track.rotations[frame];
    }

    for (std::size_t index = 0; index < clips.size(); ++index) {
        const Clip& clip = model.clips()[index];
        std::vector<float> errors(2 * clip.intervals() + 1);
        parallelFor(errors.size(), [&](std::size_t half) {
            progress.throwIfCancelled();
            const double seconds = clip.frameTime(static_cast<double>(half) / 2);
            errors[half] = glm::distance(follower.at({index, seconds}).position,
                                         placementAt(track, framesAt(clips[index], seconds)).position);
        });
        baked.error = std::max<double>(baked.error, std::ranges::max(errors));
    }
    return baked;
}

} // namespace boneless
