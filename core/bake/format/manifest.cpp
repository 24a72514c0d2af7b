#include "core/bake/format/manifest.h"

#include "core/bake/format/part_load.h"
#include "core/bake/modes/layouts.h"
#include "core/base/limits.h"
#include "core/motion/clip_traits.h"

namespace boneless {

std::vector<ValueGroup> vertexGroups(Normals normals, Encoding encoding)
{
    if (normals == Normals::None)
        return {{3}};
    if (traitsOf(encoding).packing == Packing::Half)
        return {{3}, {normals == Normals::Tangent ? 4 : 2}};
    return normals == Normals::Tangent ? std::vector<ValueGroup>{{4}, {1}} : std::vector<ValueGroup>{{4}};
}

double BakedClip::poseTimeOf(int frame) const
{
    const double seconds = timeOf(frame);
    if (knots.empty())
        return seconds;
    if (frame < intervals && timeOf(frame + 1) == seconds)
        return seconds - jumpMargin;
    return frame > 0 && timeOf(frame - 1) == seconds ? seconds + jumpMargin : seconds;
}

void Manifest::layOutSections()
{
    pivots = {};
    rulesOf(mode).planSections(*this);
    influenceTable.groups.assign(channels.usesTable() ? (channels.influences + 1) / 2 : 0, {4});
    influenceTable.firstTexel = pivots.endTexel(encoding);
    frames.firstTexel = influenceTable.endTexel(encoding);
    frames.records = hasLayout<StreamLayout>(mode) ? stream.texels : elements * frameCount();
    corrections.frameSets = {
        {{2}}, frames.endTexel(encoding), corrections.elements > 0 ? static_cast<std::size_t>(frameCount()) : 0};
    corrections.offsets = {vertexGroups(normals, encoding), corrections.frameSets.endTexel(encoding),
                           corrections.sets * corrections.elements};
}

void Manifest::setClips(std::vector<BakedClip> others)
{
    const double setsAFrame = static_cast<double>(corrections.sets) / frameCount();
    const double before = frameCount();
    clips = std::move(others);
    stream.texels = static_cast<std::size_t>(static_cast<double>(stream.texels) * frameCount() / before);
    corrections.sets = static_cast<std::size_t>(std::ceil(setsAFrame * frameCount()));
    layOutSections();
}

std::optional<int> Manifest::objectUvSet() const
{
    const int set = channels.firstUvSet + channels.dataUvSets();
    return objects.names.isEmpty() || set >= limits::uvSets ? std::nullopt : std::optional(set);
}

int Manifest::texelReads() const
{
    // A record takes five. The rest find it, and a sprite's next one, or a flat corner's two neighbours.
    if (traitsOf(mode).stream == StreamKind::Particles)
        return 13;
    if (traitsOf(mode).stream)
        return stream.hasFlatCorners() ? 23 : 9;
    const auto texelsOf = [&](const Section& section) { return static_cast<int>(section.recordTexels(encoding)); };
    const int tableReads = channels.usesTable() ? ValueGroup{2}.texels(encoding) : 0;
    const int correctionReads =
        corrections.elements > 0 ? 2 * (texelsOf(corrections.frameSets) + texelsOf(corrections.offsets)) : 0;
    std::vector<int> lanes;
    std::ranges::transform(paint.parts, std::back_inserter(lanes), &PartLayout::idDigit);
    const int paintReads = PartLoad::of(paint.rig, lanes).texelReads(encoding) +
                           (paint.digitRows.records > 0 ? texelsOf(paint.digitRows) : 0);
    return channels.influences * (2 * texelsOf(frames) + texelsOf(pivots) + tableReads) + correctionReads + paintReads;
}

void Manifest::layOutPaint()
{
    paint.digitRows = {std::vector<ValueGroup>((paint.digits + 3) / 4, {4}), corrections.offsets.endTexel(encoding),
                       paint.digitRows.records};
    paint.pieces = {{{4}, {4}}, paint.digitRows.endTexel(encoding), paint.pieces.records};
    paint.curves = {{{1}}, paint.pieces.endTexel(encoding), paint.curves.records};
}

double loopedSeconds(const BakedClip& clip, double elapsed)
{
    if (clip.loop == LoopMode::Once || clip.duration <= 0)
        return std::clamp(elapsed, 0.0, clip.duration);
    if (clip.loop == LoopMode::Loop)
        return elapsed - clip.period * std::floor(elapsed / clip.period);
    const double phase = elapsed - 2 * clip.duration * std::floor(elapsed / (2 * clip.duration));
    return clip.duration - std::abs(phase - clip.duration);
}

DriverInputs inputsAt(const BakedClip& clip, double seconds)
{
    return {static_cast<float>(seconds), {{clip.name, static_cast<float>(seconds)}}, {}, 0};
}

FramePair framesAt(const BakedClip& clip, double seconds)
{
    constexpr double slack = 1e-3; // Of a frame, so that a rounded time still lands on it.
    const int last = clip.firstFrame + clip.intervals;
    if (seconds >= clip.duration) {
        const double gap = clip.period - clip.duration;
        return {last, clip.firstFrame,
                gap > 0 && !clip.stepped ? static_cast<float>((seconds - clip.duration) / gap) : 0};
    }
    const double frame = frameAtTime(clip, clip.duration, seconds);
    const int whole = std::min(static_cast<int>(frame + slack), clip.intervals);
    return {clip.firstFrame + whole, std::min(clip.firstFrame + whole + 1, last),
            clip.stepped ? 0 : static_cast<float>(std::max(frame - whole, 0.0))};
}

} // namespace boneless
