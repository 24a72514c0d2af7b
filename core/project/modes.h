#pragma once

#include "core/motion/stream_frame.h"

#include <cstdint>
#include <variant>

namespace boneless {

enum class Mode : std::uint8_t { Auto, Absolute, Relative, Skin, Rigid, Parts, Skeletal, Fluid, Sprites };

/// The ways in which motion can lie in the texture. Each has a folder in core/bake/modes.
struct VertexLayout {};
struct TransformLayout {};
/// No frames are stored.
struct StillLayout {};
/// Each frame has vertices of its own.
struct StreamLayout {};
using MotionLayout = std::variant<VertexLayout, TransformLayout, StillLayout, StreamLayout>;

/// All that code outside a mode's folder may ask about the mode.
struct ModeTraits {
    const char* name = nullptr;
    MotionLayout layout{};
    /// The first version of the project's and the manifest's formats that has it.
    int firstFormat = 1;
    /// Whether a vertex's record holds its position, rather than its offset from the mesh.
    bool storesPositions = false;
    /// Whether a vertex follows several bones and takes corrections, rather than following one piece.
    bool blendsBones = false;
    /// Whether its clips are those of the parts.
    bool playsPartClips = false;
    /// Whether the engine's own skeleton moves the mesh.
    bool keepsSkeleton = false;
    /// What the frames of a StreamLayout are.
    std::optional<StreamKind> stream{};
};

constexpr ModeTraits traitsOf(Mode mode)
{
    switch (mode) {
    case Mode::Auto:
        return {"auto", VertexLayout()}; // Until it is resolved, it counts as storing frames.
    case Mode::Absolute:
        return {.name = "absolute", .layout = VertexLayout(), .storesPositions = true};
    case Mode::Relative:
        return {.name = "relative", .layout = VertexLayout()};
    case Mode::Skin:
        return {.name = "skin", .layout = TransformLayout(), .blendsBones = true};
    case Mode::Rigid:
        return {.name = "rigid", .layout = TransformLayout()};
    case Mode::Parts:
        return {.name = "parts", .layout = StillLayout(), .firstFormat = 2, .playsPartClips = true};
    case Mode::Skeletal:
        return {.name = "skeletal", .layout = StillLayout(), .firstFormat = 2, .keepsSkeleton = true};
    case Mode::Fluid:
        return {.name = "fluid", .layout = StreamLayout(), .firstFormat = 3, .stream = StreamKind::Surface};
    case Mode::Sprites:
        return {.name = "sprites", .layout = StreamLayout(), .firstFormat = 3, .stream = StreamKind::Particles};
    }
    return {};
}

template <typename Layout>
constexpr bool hasLayout(Mode mode)
{
    return std::holds_alternative<Layout>(traitsOf(mode).layout);
}

constexpr bool storesFrames(Mode mode)
{
    return !hasLayout<StillLayout>(mode);
}

} // namespace boneless
