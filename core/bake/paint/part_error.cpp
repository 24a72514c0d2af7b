#include "core/bake/paint/part_error.h"

#include "core/bake/paint/part_clips.h"

namespace boneless {
namespace {

void measureAgainstRig(Bake& bake, Progress& progress)
{
    const Player player = bake.player();
    bake.accuracy = measureAccuracy(bake.scene, bake.manifest, bake.mesh, decoderOf(bake.manifest, player), progress);
    // What each curve could reach, summed over all clips, would be far too much.
    const auto isCued = [](const Part& part) {
        return std::ranges::all_of(part.motions, [](const Motion& motion) {
            return motion.driver.playsInClip() && motion.driver.amplitudeParameter.isEmpty();
        });
    };
    const Rig& rig = bake.manifest.paint.rig;
    Bounds seen = bake.accuracy.bounds;
    seen.add(Bounds::of(bake.mesh.positions));
    if (std::ranges::all_of(rig.parts, isCued) && rig.variation.scale == 0 &&
        bake.manifest.clips.size() <= bake.scene.clips.size() + 1)
        bake.manifest.bounds = {seen.min - 0.05F * seen.diagonal(), seen.max + 0.05F * seen.diagonal()};
    if (bake.worstError() > bake.scene.budget())
        bake.warnings << Problem(
            "error_too_large",
            fill(Tr::tr("As parts, the error of %1 exceeds %2. Soft joints bend otherwise than a skin, "
                        "morphs are lost, and curves keep the frames that they were made from. The auto "
                        "mode plays the rig itself."),
                 formatMillimetres(bake.worstError()), formatMillimetres(bake.scene.budget())));
}

/// Only sampled curves and stored pivots differ from the project's parts. Frames are those of the parts' own clips.
void measureAgainstProject(Bake& bake, const Rig& rig, std::span<const PartBinding> bindings, Progress& progress)
{
    const PaintPlan& plan = bake.manifest.paint;
    if (plan.pieces.records + plan.curves.records == 0)
        return;
    const bool missedAlready = bake.missesTolerance();
    const DecodedPaint decoded = decodePaint(bake.manifest, bake.mesh, bake.paintTables);
    std::vector<DriverInputs> probes;
    for (const BakedClip& clip : bake.manifest.partClips()) {
        // Waves are exact, so the rest clip needs only enough frames to swing the pivots.
        const int frames = clip.name == restClipName ? std::min(clip.intervals, 12) : clip.intervals;
        for (int half = 0; half < 2 * frames + 2; ++half)
            probes.push_back(inputsAt(clip, clip.duration * half / std::max(2 * frames, 1)));
    }
    progress.begin(Tr::tr("Measuring the parts"), probes.size());
    std::array<double, 2> worst{};
    double sumOfSquares = 0;
    Pose exact;
    Pose stored;
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
        exact.positions = stored.positions = bake.mesh.positions;
        moveParts(rig, bindings, probes[probe], exact);
        moveParts(decoded.rig, decoded.bindings, probes[probe], stored);
        for (std::size_t vertex = 0; vertex < exact.positions.size(); ++vertex) {
            const double error = glm::distance(exact.positions[vertex], stored.positions[vertex]);
            worst[probe % 2] = std::max(worst[probe % 2], error);
            sumOfSquares += probe % 2 == 0 ? error * error : 0;
        }
        progress.advance();
    }
    Accuracy& accuracy = bake.accuracy;
    accuracy.maxError += worst[0];
    accuracy.betweenFramesError += std::ranges::max(worst);
    accuracy.rmsError += std::sqrt(2 * sumOfSquares / static_cast<double>(probes.size() * exact.positions.size()));
    if (bake.missesTolerance() && !missedAlready)
        bake.warnings << Problem(
            "error_too_large",
            fill(Tr::tr("With the parts, the error of %1 exceeds the maximum. Use the float encoding, or "
                        "soften the curves' sharpest keys."),
                 formatMillimetres(bake.worstError())));
}

} // namespace

void measurePartError(Bake& bake, std::span<const PartBinding> bindings, Progress& progress)
{
    const Rig& rig = bake.manifest.paint.rig;
    if (replacesRig(bake.scene, rig))
        measureAgainstRig(bake, progress);
    else
        measureAgainstProject(bake, rig, bindings, progress);
}

} // namespace boneless
