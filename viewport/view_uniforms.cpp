#include "viewport/view_uniforms.h"

namespace boneless {
namespace {

/// The shader's (clip, start, speed) for a moment. A set time cannot reach the step in which a loop returns to its
/// first frame, so there the clip is played instead.
Vec3 playOf(const BakedClip& clip, double seconds, double clock)
{
    return seconds > clip.duration ? Vec3(clip.number, clock - seconds, 1) : Vec3(clip.number, seconds, 0);
}

} // namespace

void ViewUniforms::describeInstance(const Preview& preview, const ViewState& state)
{
    const Bake& bake = *preview.bake();
    const auto& [current, fadingOut, weight, clock, triggered, layer] = state.playhead;
    time = static_cast<float>(clock);
    play = Vec4(playOf(preview.clips()[current.clip], current.seconds, clock), weight);
    previous = Vec4(playOf(preview.clips()[fadingOut.clip], fadingOut.seconds, clock), 0);
    trigger = Vec4(triggered.clip, triggered.seconds, 0, 0);
    const int joint = preview.jointOf(layer);
    layerPlay = Vec4(playOf(preview.clips()[layer.moment.clip], layer.moment.seconds, clock), layer.isAdditive ? 1 : 0);
    layerReach =
        joint < 0 ? Vec4(0, 1e6, layer.weight, 0) : Vec4(joint, bake.manifest.joints[joint].end, layer.weight, 0);
    wind = Vec4(state.instance.wind.flow, state.instance.wind.gusts);
    crowd.z = state.options.isFading ? 1 : 0;
    markStyle = static_cast<float>(state.options.mode == ViewMode::Field ? MarkStyle::None : state.marks.style());
    std::ranges::copy(preview.inputsAt(state.playhead, state.instance).parameters, parameters.begin());
    std::ranges::transform(state.instance.hiddenZones, hidden.begin(),
                           [](ZoneMask mask) { return Vec4(mask & 0xFFFFU, mask >> 16U, 0, 0); });
    if (state.options.mode == ViewMode::Field && state.options.isCrowd && !traitsOf(bake.manifest.mode).keepsSkeleton &&
        !bake.accuracy.frameErrors.empty())
        crowdClips = static_cast<float>(preview.model().clips().size());
}

void ViewUniforms::upload(const GpuContext& gpu, std::unique_ptr<QRhiBuffer>& buffer) const
{
    gpu.fill(buffer, QRhiBuffer::UniformBuffer, std::as_bytes(std::span(this, 1)));
}

} // namespace boneless
