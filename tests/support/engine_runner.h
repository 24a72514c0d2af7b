#pragma once

#include "tests/support/engine_import.h"
#include "tests/support/shader_probe.h"

namespace boneless {

/// All that an engine gives one instance's shader.
struct Playing {
    Vec4 play{0, 0, 0, 1};
    Vec4 previous{0};
    float time = 0;
    /// With a value for every parameter.
    ProbeInstance instance;
};

/// Compiles an export's entry point with glslang, and runs it on Vulkan on the files as the engine would import them.
class EngineRunner {
public:
    /// Throws what glslang says if the code does not compile.
    EngineRunner(QRhi& rhi, const QString& folder, const ImportRules& rules);

    /// The corners of every layer's triangles in turn, back in metres, right-handed, Y up.
    Pose run(const Playing& playing) const;

private:
    std::vector<Vec4> dispatch(std::vector<Vec4> numbers, int vertices) const;

    QRhi& m_rhi;
    ExportFolder m_folder;
    ImportRules m_rules;
    Texels m_texels;
    QShader m_shader;
};

} // namespace boneless
