#include "core/bake/modes/vertices/vertex_encoder.h"

#include "core/bake/format/directions.h"
#include "core/base/parallel.h"
#include "core/base/per_thread.h"

namespace boneless {

void VertexEncoder::encode(std::span<const Moment> moments, const Manifest& manifest, Section& section, Texels& texels,
                           Progress& progress) const
{
    ValueGroup& positions = section.groups.front();
    if (traitsOf(manifest.encoding).packing == Packing::Steps) {
        const Bounds range = findRange(moments, progress);
        for (int axis = 0; axis < 3; ++axis)
            positions.setPackedRange(axis, range.min[axis], range.max[axis]);
    } else if (traitsOf(manifest.encoding).packing == Packing::Half && traitsOf(manifest.mode).storesPositions) {
        // Half floats are finest near zero.
        positions.bias = Vec4(findRange(moments, progress).centre(), 0);
    }

    progress.begin(Tr::tr("Encoding frames"), moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        writeFrame(section, manifest.encoding, frame, poseAt(moments[frame], manifest.normals), texels);
        progress.advance();
    });
}

const Pose& VertexEncoder::poseAt(const Moment& moment, Normals normals) const
{
    static const PerThread<Pose> wholeBuffer;
    Pose& whole = wholeBuffer.get();
    static const PerThread<Pose> elementsBuffer;
    Pose& elements = elementsBuffer.get();
    if (skins)
        model->pose(model->stateAt(moment), normals, whole);
    else
        model->deform(model->stateAt(moment), normals, whole);
    if (vertices.size() == whole.positions.size())
        return whole;
    elements.gather(whole, vertices);
    return elements;
}

Bounds VertexEncoder::findRange(std::span<const Moment> moments, Progress& progress) const
{
    std::vector<Bounds> ofFrames(moments.size());
    progress.begin(Tr::tr("Finding ranges"), moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        ofFrames[frame] = boundsOfOffsets(poseAt(moments[frame], Normals::None).positions, origins);
        progress.advance();
    });
    Bounds range;
    for (const Bounds& bounds : ofFrames)
        range.add(bounds);
    return range;
}

void VertexEncoder::writeFrame(const Section& section, Encoding encoding, std::size_t frame, const Pose& pose,
                               Texels& texels) const
{
    const GroupAccess first(section, 0, encoding);
    if (isPackedRun(section, encoding)) {
        packRun(pose.positions, origins, pose.normals, section.groups[0].bias, first.inverseScale(),
                texels.at(first.offsetOf(frame * vertices.size())));
        return;
    }
    const GroupAccess last(section, section.groups.size() - 1, encoding);
    const bool usesCodes = traitsOf(encoding).packing != Packing::Half;
    const int base = directionBase(encoding);
    for (std::size_t element = 0; element < vertices.size(); ++element) {
        const std::size_t record = frame * vertices.size() + element;
        const float normalCode = usesCodes && !pose.normals.empty() ? directionCode(pose.normals[element], base) : 0;
        first.write(texels, record, Vec4(pose.positions[element] - origins[element], normalCode));
        if (usesCodes && !pose.tangents.empty())
            last.write(texels, record, Vec4(directionCode(pose.tangents[element], base)));
        if (!usesCodes && !pose.normals.empty())
            last.write(texels, record,
                       Vec4(octahedralOf(pose.normals[element]),
                            pose.tangents.empty() ? Vec2(0) : octahedralOf(pose.tangents[element])));
    }
}

} // namespace boneless
