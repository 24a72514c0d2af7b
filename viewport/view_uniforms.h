#pragma once

#include "viewport/gpu_context.h"
#include "viewport/preview.h"

namespace boneless {

/// Matches shaders/preview/view.glsl.
struct ViewUniforms {
    Mat4 viewProjection{1};
    Mat4 toShadow{1};
    Vec4 ground{0};
    Vec4 toSun{0};
    Vec4 wind{0};
    Vec4 eye{0};
    glm::mat2x4 axes{1};
    Vec4 play{0};
    Vec4 previous{0};
    Vec4 trigger{0};
    Vec4 tint{0};
    Vec4 ownColors{1};
    float time = 0;
    float heatScale = 0;
    float markStyle = 0;
    float crowdClips = 0;
    Vec4 fieldSpacing{0};
    Vec4 crowd{0};
    Vec4 layerPlay{0};
    Vec4 layerReach{0};
    std::array<Vec4, 32> layoutRows{};
    std::array<float, limits::parameters> parameters{};
    std::array<Vec4, limits::layers> hidden{};

    /// Takes the playhead and the instance's values. The preview needs a bake.
    void describeInstance(const Preview& preview, const ViewState& state);
    void upload(const GpuContext& gpu, std::unique_ptr<QRhiBuffer>& buffer) const;
};

} // namespace boneless
