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
    return boxes;
}

TransformTracks sampleBones(const Model& model, std::span<const Moment> moments, std::size_t mostInfluences,
                            Normals normals, Progress& progress)
{
    TransformTracks tracks;
    model.deform(model.stateAt(moments.front()), normals, tracks.rest);
    tracks.influences = model.bound().influences.limitedTo(mostInfluences);
    const std::vector<Index> bones = tracks.influences.dropUnusedBones(model.bound().bones.size());
    for (const Bone& bone : gathered(model.bound().bones, bones)) {
        tracks.names << (bone.node < 0 ? QString() : model.source().nodes[bone.node].name);
        tracks.pivots.emplace_back(bone.node < 0 || isSingular(bone.offset) ? DVec4(0) : glm::inverse(bone.offset)[3]);
    }

    tracks.allocate(moments.size());
    progress.begin(Tr::tr("Sampling bones"), moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        std::ranges::copy(gathered(model.stateAt(moments[frame]).bones, bones), &tracks.at(frame, 0));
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
        const DMat4 back = glm::inverse(DMat4(Mat4(moves[piece])));
        for (std::size_t frame = 0; frame < tracks.frameCount; ++frame)
            tracks.at(frame, piece) = Affine(Mat4(DMat4(Mat4(tracks.at(frame, piece))) * back));
    });
    LinearSkin(tracks.influences).apply(tracks.rest, moves);
}

} // namespace boneless
