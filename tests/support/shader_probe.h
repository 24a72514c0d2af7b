#pragma once

#include "core/bake/bake.h"

#include <QOffscreenSurface>
#include <QVulkanInstance>

#include <private/qrhi_p.h>

namespace boneless {

/// The rest of the shader's instance record.
struct ProbeInstance {
    Vec3 trigger{0};
    float seed = 0;
    ZoneMask hidden = 0;
    /// Those past its end keep their defaults.
    std::vector<float> parameters;
};

/// Runs a bake's generated shader on a GPU, and reads each vertex back.
class ShaderProbe {
public:
    explicit ShaderProbe(QRhi::Implementation api);

    bool isValid() const { return m_rhi != nullptr; }
    QRhi& rhi() const { return *m_rhi; }
    /// The arguments are those of the shader's `animate`.
    Pose run(const Bake& bake, const Vec4& play, const Vec4& previous = Vec4(0), float time = 0,
             const ProbeInstance& instance = {}) const;

private:
    QVulkanInstance m_vulkan;
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QRhi> m_rhi;
};

} // namespace boneless
