#pragma once

#include "core/bake/modes/layouts.h"
#include "core/bake/paint/paint_codec.h"

namespace boneless {

/// Decodes a bake on the CPU, step for step as shaders/lib does. It borrows its arguments.
class Player {
public:
    /// `tables` holds the paint's sections of the texture. Throws if the mesh's data channels do not fit the manifest.
    Player(const Manifest& manifest, const Mesh& mesh, const Texels& motion, const Texels& tables);
    Player(const Manifest& manifest, const Mesh& mesh, const Texels& whole) : Player(manifest, mesh, whole, whole) {}

    /// `normals` is lowered to what the bake animates. Parts move only if there are `inputs`.
    void pose(const FramePair& frames, Normals normals, Pose& pose, const DriverInputs* inputs = nullptr) const
    {
        crossFade({frames, frames}, normals, pose, inputs);
    }
    void crossFade(const FrameBlend& frames, Normals normals, Pose& pose, const DriverInputs* inputs = nullptr) const;

    const DecodedPaint& paint() const { return m_paint; }

private:
    Normals m_normals;
    std::unique_ptr<MotionDecoder> m_motion;
    DecodedPaint m_paint;
};

} // namespace boneless
