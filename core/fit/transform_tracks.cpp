#include "core/fit/transform_tracks.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"

namespace boneless {
namespace {

/// How unevenly a point moves, which is what interpolating between frames gets wrong.
double roughnessOfPath(const TransformTracks& tracks, std::size_t transform, const Vec3& point)
{
    const auto place = [&](std::size_t frame) { return transformPoint(tracks.at(frame, transform), point); };
    double sum = 0;
    for (std::size_t frame = 2; frame < tracks.frameCount; ++frame)
        sum += glm::length(place(frame) - 2.0F * place(frame - 1) + place(frame - 2));
    return sum;
}

bool isFitToRestIn(const Affine& matrix)
{
    const auto isModerate = [](const Vec3& axis) { return glm::length(axis) > 0.1F && glm::length(axis) < 10; };
    return glm::determinant(Mat3(matrix)) > 1e-2F && isModerate(matrix[0]) && isModerate(matrix[1]) &&
           isModerate(matrix[2]);
}

/// Appends the joints that the bones hang from, and gives each bone's parent. With too many, it does neither.
std::vector<int> linkBones(const Model& model, std::vector<Bone>& bones)
{
    const std::vector<DMat4> rest = model.source().restWorldMatrices();
    std::vector<Bone> linked = bones;
    std::vector<int> parents;
    while (parents.size() < linked.size() && linked.size() <= limits::posedBones) {
        const int node = linked[parents.size()].node;
        const int above = node < 0 ? -1 : model.source().nodes[node].parent;
        const int mover = above < 0 ? -1 : model.bound().movers[above];
        const auto parent = std::ranges::find_if(linked, [&](const Bone& bone) {
            return bone.node == mover && bone.side == Bone::Side::Both && bone.carrier < 0 && !isSingular(bone.offset);
        });
        parents.push_back(mover < 0 ? -1 : static_cast<int>(parent - linked.begin()));
        if (mover >= 0 && parent == linked.end())
            linked.push_back({mover, isSingular(rest[mover]) ? DMat4(1) : glm::inverse(rest[mover])});
    }
    if (linked.size() > limits::posedBones)
        return {};
    bones = std::move(linked);
    return parents;
}

} // namespace

void TransformTracks::allocate(std::size_t frames)
{
    limits::require(frames * count(), limits::unpackedBytes / sizeof(Affine), Tr::tr("bone-frames"));
    frameCount = frames;
    matrices.resize(frames * count());
}

std::vector<Bounds> TransformTracks::reaches() const
{
    std::vector<Bounds> boxes(count());
    for (std::size_t vertex = 0; vertex < influences.vertexCount(); ++vertex) {
        for (const Influence& influence : influences.of(vertex))
            boxes[influence.bone].add(rest.positions[vertex]);
    }
    const std::vector<Bounds> own = boxes;
    for (std::size_t transform = 0; transform < parents.size(); ++transform) {
        for (int above = parents[transform]; above >= 0 && own[above].isEmpty() && !own[transform].isEmpty();
             above = parents[above])
            boxes[above].add(own[transform]);
    }
    return boxes;
}

TransformTracks sampleBones(const Model& model, std::span<const Moment> moments, std::size_t mostInfluences,
                            Normals normals, Progress& progress)
{
    TransformTracks tracks;
    model.deform(model.stateAt(moments.front()), normals, tracks.rest);
    tracks.influences = model.bound().influences.limitedTo(mostInfluences);
    const std::vector<Index> used = tracks.influences.dropUnusedBones(model.bound().bones.size());
    std::vector<Bone> bones = gathered(model.bound().bones, used);
    tracks.parents = linkBones(model, bones);
    for (const Bone& bone : bones) {
        tracks.names << (bone.node < 0 ? QString() : model.source().nodes[bone.node].name);
        tracks.nodes.push_back(bone.node);
        tracks.pivots.emplace_back(bone.node < 0 || isSingular(bone.offset) ? DVec4(0) : glm::inverse(bone.offset)[3]);
    }
    tracks.origins = tracks.pivots;

    tracks.allocate(moments.size());
    progress.begin(Tr::tr("Sampling bones"), moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        const RigState state = model.stateAt(moments[frame]);
        for (std::size_t bone = 0; bone < bones.size(); ++bone)
            tracks.at(frame, bone) =
                bone < used.size() ? state.bones[used[bone]] : Affine(Mat4(bones[bone].matrix(state.world)));
        progress.advance();
    });
    for (const Affine& matrix : tracks.matrices) {
        if (!isFinite(matrix[0] + matrix[1] + matrix[2] + matrix[3]))
            throw Error::damaged(Tr::tr("a transform is not a number"));
    }
    return tracks;
}

void settlePieces(TransformTracks& tracks)
{
    const std::vector<Bounds> reaches = tracks.reaches();
    std::vector<Affine> moves(tracks.count(), Affine(1));
    parallelFor(tracks.count(), [&](std::size_t piece) {
        Vec3& pivot = tracks.pivots[piece];
        const Vec3 centre = reaches[piece].centre();
        const bool isJointOutside = glm::distance(pivot, centre) > reaches[piece].diagonal();
        if (isJointOutside && roughnessOfPath(tracks, piece, centre) <= roughnessOfPath(tracks, piece, pivot))
            pivot = centre;
        if (!isFitToRestIn(tracks.at(0, piece)))
            return;
        moves[piece] = tracks.at(0, piece);
        pivot = transformPoint(moves[piece], pivot);
        if (!tracks.origins.empty())
            tracks.origins[piece] = transformPoint(moves[piece], tracks.origins[piece]);
        const DMat4 back = glm::inverse(DMat4(Mat4(moves[piece])));
        for (std::size_t frame = 0; frame < tracks.frameCount; ++frame)
            tracks.at(frame, piece) = Affine(Mat4(DMat4(Mat4(tracks.at(frame, piece))) * back));
    });
    LinearSkin(tracks.influences).apply(tracks.rest, moves);
}

} // namespace boneless
