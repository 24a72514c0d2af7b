#include "tests/support/engine_runner.h"

#include "core/codegen/template.h"
#include "tests/support/testing.h"
#include "viewport/gpu_context.h"

namespace boneless {
namespace {

/// The buffer starts with play, previous, (trigger, seed), (mask, layer), (place, time) and a parameter in each of the
/// rest.
constexpr std::size_t instanceNumbers = 64;

QString harnessFor(const ExportFolder& folder)
{
    const ExportManifest& manifest = folder.manifest();
    const ChannelPlan& channels = manifest.bake.channels;
    TemplateValues values{{"PREFIX", manifest.prefix}};
    TemplateLists lists{{"PARAMETER", {}}};
    for (int set = 0; set < channels.dataUvSets(); ++set)
        lists["DATA_UV"] << TemplateValues{{"SET", toText(channels.firstUvSet + set)}};
    for (const Parameter& parameter : manifest.bake.paint.rig.parameters)
        lists["PARAMETER"] << TemplateValues{{"PIN", "Parameter_" + parameter.name}};
    if (manifest.engine == Engine::Unreal) {
        const QString code = readFile(folder.pathOf(manifest.bake.name + ".hlsl"));
        const qsizetype body = code.lastIndexOf("\n};\n") + 4;
        values.insert({{"STRUCTS", code.left(body)}, {"CODE", code.mid(body)}});
    } else {
        values["CODE"] = readFile(folder.pathOf(manifest.prefix + ".hlsl"));
    }
    return fillTemplate(readFile(repositoryFile("tests/runtimes/" + nameOf(manifest.engine) + "/probe.hlsl")), values,
                        lists);
}

} // namespace

EngineRunner::EngineRunner(QRhi& rhi, const QString& folder, const ImportRules& rules)
    : m_rhi(rhi), m_folder(folder), m_rules(rules), m_texels(importedTexels(m_folder.readTexels(), rules))
{
    const Scratch scratch;
    const QString harness = scratch.write("in.txt", harnessFor(m_folder).toUtf8());
    const QStringList arguments{"-V", "-S", "comp", "-D", "-e", "main", "-o", scratch.path("out.spv"), harness};
    if (const ProgramResult result = runProgram("glslangValidator", arguments); result.exitCode != 0)
        throw Error(result.out + result.err);
    m_shader.setStage(QShader::ComputeStage);
    m_shader.setShader({QShader::SpirvShader, QShaderVersion(100)}, {readFile(scratch.path("out.spv")), "main"});
}

Pose EngineRunner::run(const Playing& playing) const
{
    const ProbeInstance& self = playing.instance;
    const Vec2 mask(self.hidden % 65536, self.hidden / 65536);
    const Mat3 back = glm::inverse(m_rules.axes);
    Pose pose;
    for (std::size_t file = 0; file < m_folder.manifest().meshes.size(); ++file) {
        const ExportManifest::MeshFile& entry = m_folder.manifest().meshes[file];
        if (entry.lod > 0)
            continue;
        std::vector<Vec4> numbers{playing.play, playing.previous, Vec4(self.trigger, self.seed),
                                  Vec4(mask, entry.layer, 0), Vec4(0, 0, 0, playing.time)};
        for (const float value : self.parameters)
            numbers.emplace_back(value);
        numbers.resize(instanceNumbers);
        const ImportedMesh mesh = importedMesh(m_folder.readMesh(file), m_rules);
        for (const ImportedMesh::Vertex& vertex : mesh.vertices)
            numbers.insert(numbers.end(), vertex.begin(), vertex.end());
        numbers = dispatch(std::move(numbers), static_cast<int>(mesh.vertices.size()));
        for (const Index corner : mesh.corners) {
            const Vec4* moved = &numbers.at(instanceNumbers + corner * ImportedMesh::Vertex().size());
            pose.positions.push_back(back * Vec3(moved[0]));
            pose.normals.push_back(glm::normalize(back * Vec3(moved[1])));
            pose.tangents.push_back(glm::normalize(back * Vec3(moved[2])));
        }
    }
    return pose;
}

std::vector<Vec4> EngineRunner::dispatch(std::vector<Vec4> numbers, int vertices) const
{
    using Binding = QRhiShaderResourceBinding;
    const GpuContext gpu{m_rhi, *m_rhi.nextResourceUpdateBatch()};
    const auto buffer = GpuContext::created(m_rhi.newBuffer(QRhiBuffer::Static, QRhiBuffer::StorageBuffer,
                                                            static_cast<int>(numbers.size() * sizeof(Vec4))));
    gpu.uploads.uploadStaticBuffer(buffer.get(), numbers.data());
    const auto motion = gpu.motionTexture(m_texels);
    const auto sampler = gpu.exactSampler();
    const std::unique_ptr<QRhiShaderResourceBindings> bindings(m_rhi.newShaderResourceBindings());
    bindings->setBindings({Binding::bufferLoadStore(0, Binding::ComputeStage, buffer.get()),
                           Binding::sampledTexture(1, Binding::ComputeStage, motion.get(), sampler.get())});
    const std::unique_ptr<QRhiComputePipeline> pipeline(m_rhi.newComputePipeline());
    pipeline->setShaderStage({QRhiShaderStage::Compute, m_shader});
    pipeline->setShaderResourceBindings(bindings.get());
    QRhiCommandBuffer* commands = nullptr;
    if (!bindings->create() || !pipeline->create() || m_rhi.beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
        throw Error("Vulkan refused the shader.");

    commands->beginComputePass(&gpu.uploads);
    commands->setComputePipeline(pipeline.get());
    commands->setShaderResources();
    commands->dispatch(vertices, 1, 1);
    QRhiBufferReadbackResult result;
    QRhiResourceUpdateBatch* readback = m_rhi.nextResourceUpdateBatch();
    readback->readBackBuffer(buffer.get(), 0, buffer->size(), &result);
    commands->endComputePass(readback);
    m_rhi.endOffscreenFrame();
    std::memcpy(numbers.data(), result.data.constData(), result.data.size());
    return numbers;
}

} // namespace boneless
