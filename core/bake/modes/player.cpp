#include "core/bake/modes/player.h"

namespace boneless {

Player::Player(const Manifest& manifest, const Mesh& mesh, const Texels& motion, const Texels& tables)
    : m_normals(manifest.normals),
      m_motion(rulesOf(manifest.mode).decoder(manifest, mesh, motion)),
      m_paint(decodePaint(manifest, mesh, tables))
{
}

void Player::crossFade(const FrameBlend& frames, Normals normals, Pose& pose, const DriverInputs* inputs) const
{
    m_motion->shape(frames, std::min(normals, m_normals), pose);
    if (inputs != nullptr)
        moveParts(m_paint.rig, m_paint.bindings, *inputs, pose);
    m_motion->carry(frames, pose);
    if (inputs != nullptr)
        varySize(m_paint.rig, *inputs, pose);
}

} // namespace boneless
