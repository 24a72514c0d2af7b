#include "core/bake/tracks/sockets.h"

#include "core/bake/measure/samples.h"
#include "core/base/parallel.h"
#include "core/mesh/triangle_tree.h"

namespace boneless {
namespace {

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
        attachToPiece(model.poseAt({}), socket);
    } else {
        QStringList names;
        for (const Node& node : model.source().nodes)
            names << node.name;
        m_node = static_cast<int>(names.indexOf(socket.bone));
        if (m_node < 0)
            throw Error(fill(Tr::tr("It has no bone \"%1\" for a socket."), socket.bone),
                        fill(Tr::tr("Choose among %1."), quotedList(names, 80)))
                .naming(About::Socket, socket.name);
    }
}

void SocketFollower::attachToPoint(const Pose& start, const Vec3& point)
{
    float nearest = std::numeric_limits<float>::max();
    std::size_t faces = 0;
    m_model.bound().mesh.forEachTriangle([&](Index a, Index b, Index c) {
        const std::size_t face = faces++;
        const Mat3 corners = cornersOf(start.positions, {a, b, c});
        if (doubleArea(start, a, b, c) < 1e-14F)
            return;
        const Vec3 weights = nearestWeights(corners, point);
        if (const float distance = glm::distance(corners * weights, point); distance < nearest) {
            nearest = distance;
            m_face = face;
            m_triangle = {a, b, c};
            m_weights = weights;
        }
    });
}

void SocketFollower::attachToPiece(const Pose& start, const Socket& socket)
{
    const int piece = socket.piece;
    const Grouping islands = m_model.islands();
    if (std::cmp_greater_equal(piece, islands.count()))
        throw Error(fill(Tr::tr("It has no piece %1 for a socket."), piece),
                    fill(Tr::tr("Choose a number from 0 to %1."), islands.count() - 1))
            .naming(About::Socket, socket.name);

    // A piece that is not born yet has no shape at the start, and is taken as it was modelled.
    const std::vector<Index> vertices = islands.members()[piece];
    Pose shape = start;
    if (Bounds::of(gathered(start.positions, vertices)).diagonal() == 0)
        shape.assign(m_model.bound().mesh, Normals::None);
    float largest = -1;
    std::size_t faces = 0;
    m_model.bound().mesh.forEachTriangle([&](Index a, Index b, Index c) {
        const std::size_t face = faces++;
        if (std::cmp_equal(islands.groupOf[a], piece) && doubleArea(shape, a, b, c) > largest) {
            largest = doubleArea(shape, a, b, c);
            m_face = face;
            m_triangle = {a, b, c};
        }
    });
    const Placement frame = on(cornersOf(shape.positions, m_triangle));
    const Quat back = glm::conjugate(frame.rotation);
    m_offset = {back * (Bounds::of(gathered(shape.positions, vertices)).centre() - frame.position), back};
}

Placement SocketFollower::on(const Mat3& corners) const
{
    const Vec3 along = normalizedOr(corners[1] - corners[0], Vec3(1, 0, 0));
    const Vec3 normal = normalizedOr(glm::cross(along, corners[2] - corners[0]), anyPerpendicular(along));
    const Quat frame = glm::quat_cast(Mat3(along, normal, glm::cross(along, normal)));
    return {corners * m_weights + frame * m_offset.position, frame * m_offset.rotation};
}

Placement SocketFollower::at(Moment moment) const
{
    if (m_node >= 0)
        return placementOf(m_model.stateAt(moment).world[m_node]);
    return on(cornersOf(m_model.poseAt(moment).positions, m_triangle));
}

int SocketFollower::mover() const
{
    const BoundMesh& bound = m_model.bound();
    return m_node >= 0 ? bound.movers[m_node] : bound.bones[bound.influences.of(m_triangle[0]).front().bone].node;
}

Placement placementOf(const DMat4& world)
{
    return {Vec3(world[3]), Quat(polarForm(DMat3(world)).rotation)};
}

void keepSignsContinuous(std::span<Quat> rotations)
{
    for (std::size_t frame = 1; frame < rotations.size(); ++frame) {
        if (glm::dot(rotations[frame], rotations[frame - 1]) < 0)
            rotations[frame] = -rotations[frame];
    }
}

Placement placementAt(const SocketTrack& track, const FramePair& frames)
{
    return {glm::mix(track.positions[frames.first], track.positions[frames.second], frames.amount),
            nlerp(track.rotations[frames.first], track.rotations[frames.second], frames.amount)};
}

BakedSocket bakeSocket(const Scene& scene, const Socket& socket, std::span<const BakedClip> clips,
                       const Progress& progress)
{
    const SocketFollower follower(*scene.model, socket);
    const std::vector<Moment> moments = momentsOf(clips);
    BakedSocket baked{{socket.name, std::vector<Vec3>(moments.size()), std::vector<Quat>(moments.size())}};
    SocketTrack& track = baked.track;
    parallelFor(moments.size(), [&](std::size_t frame) {
        progress.throwIfCancelled();
        const Placement placement = follower.at(moments[frame]);
        track.positions[frame] = placement.position;
        track.rotations[frame] = placement.rotation;
    });
    keepSignsContinuous(track.rotations);

    for (std::size_t index = 0; index < clips.size(); ++index) {
        const std::vector<double> times =
            probeTimesOf(stopsOf(scene, Mode::Skin, index, clips[index], frameStrideOf(scene, index, Effort::Search)));
        std::vector<float> errors(times.size());
        parallelFor(times.size(), [&](std::size_t probe) {
            progress.throwIfCancelled();
            errors[probe] = glm::distance(follower.at({index, times[probe]}).position,
                                          placementAt(track, framesAt(clips[index], times[probe])).position);
        });
        baked.error = std::max<double>(baked.error, std::ranges::max(errors));
    }
    return baked;
}

} // namespace boneless
