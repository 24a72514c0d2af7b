// boneless-gpu-benchmark KNIGHT.glb SAMPLES_FOLDER [PICTURE_FOLDER]: times the viewport's renderer off-screen, on
// Vulkan.

#include "core/base/parallel.h"
#include "core/jobs/jobs.h"
#include "viewport/compat/rhi_backends.h"
#include "viewport/renderer.h"

#include <QGuiApplication>
#include <QVulkanInstance>

#include <cstdio>

namespace boneless {
namespace {

class GpuBenchmark {
public:
    explicit GpuBenchmark(QString pictures) : m_pictures(std::move(pictures))
    {
        constexpr QSize size(1920, 1080);
        QRhiVulkanInitParams parameters;
        parameters.inst = &m_vulkan;
        m_rhi.reset(m_vulkan.create() ? QRhi::create(QRhi::Vulkan, &parameters) : nullptr);
        if (!m_rhi)
            throw Error("There is no Vulkan device.");
        m_color = GpuContext::created(m_rhi->newTexture(QRhiTexture::RGBA8, size, 1,
                                                        QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource));
        m_depth = GpuContext::created(m_rhi->newRenderBuffer(QRhiRenderBuffer::DepthStencil, size));
        m_target.reset(m_rhi->newTextureRenderTarget({QRhiColorAttachment(m_color.get()), m_depth.get()}));
        m_pass.reset(m_target->newCompatibleRenderPassDescriptor());
        m_target->setRenderPassDescriptor(m_pass.get());
        m_target->create();
        m_isSoftware = m_rhi->driverInfo().deviceType == QRhiDriverInfo::CpuDevice;
        std::printf("%s%s\n", m_rhi->driverInfo().deviceName.constData(),
                    m_isSoftware ? ": SOFTWARE RENDERING, with a thousandth of the instances" : "");
    }

    /// Prints the medians. A clip above 0 is held in its middle.
    void time(const QString& label, const std::shared_ptr<const Preview>& preview, ViewOptions options,
              std::size_t clip = 0)
    {
        constexpr int warmUp = 3;
        options.mode = ViewMode::Field;
        options.instances = m_isSoftware ? options.instances / 1000 + 1 : options.instances;
        ViewState state{options, {{clip, preview->clips()[clip].duration / 2}}, {}, {}, {}};
        const Bake& bake = *preview->bake();
        const Bounds rest = Bounds::of(bake.mesh.positions);
        const Field field(rest, rest, options);
        const Vec3 reach = field.spacing * Vec3(1, 0, 1) * (0.3F * static_cast<float>(field.side));
        Camera camera;
        camera.frame({rest.min - reach, rest.max + reach});
        camera.orbit({0, 0.1});

        Renderer renderer(*m_target);
        std::optional<CrowdMeter> meter;
        std::vector<CrowdCost> costs;
        for (int frame = 0; frame < warmUp + 3 || (frame < 200 && frame * costs.back().frameMilliseconds < 2000);
             ++frame) {
            QRhiCommandBuffer* commands = nullptr;
            m_rhi->beginOffscreenFrame(&commands);
            const GpuContext gpu{*m_rhi, *m_rhi->nextResourceUpdateBatch()};
            renderer.setPreview(gpu, preview);
            (meter ? *meter : meter.emplace(gpu, *m_target)).beginFrame();
            state.playhead.clock = frame / 60.0;
            renderer.prepare(gpu, camera, state, {});
            commands->beginPass(m_target.get(), QColor(48, 51, 57), {1, 0}, &gpu.uploads);
            renderer.draw(*commands);
            commands->endPass();
            meter->endFrame(*m_rhi, *commands, *m_target, costs.emplace_back(renderer.crowdCost()));
            m_rhi->endOffscreenFrame();
        }
        costs.erase(costs.begin(), costs.begin() + warmUp);
        const auto median = [&](double CrowdCost::* member) {
            std::ranges::sort(costs, {}, member);
            return costs[costs.size() / 2].*member;
        };
        Mesh drawn = bake.mesh;
        drawn.submeshes = options.lod > 0 ? bake.lods[options.lod - 1] : drawn.submeshes;
        std::printf("%-44s %6d x %5zu vertices, %3d reads: CPU %8.3f ms, frame %8.3f ms\n", qPrintable(label),
                    costs[0].drawn, drawn.dropUnusedVertices().size(), bake.manifest.texelReads(),
                    median(&CrowdCost::cpuMilliseconds), median(&CrowdCost::frameMilliseconds));
        std::fflush(stdout);
        if (!m_pictures.isEmpty() && (label.endsWith("skeletons") || label.endsWith("moving")))
            savePicture(label.section(u',', 0, 0));
    }

private:
    void savePicture(const QString& name)
    {
        QRhiCommandBuffer* commands = nullptr;
        QRhiReadbackResult result;
        m_rhi->beginOffscreenFrame(&commands);
        QRhiResourceUpdateBatch* batch = m_rhi->nextResourceUpdateBatch();
        batch->readBackTexture(m_color.get(), &result);
        commands->resourceUpdate(batch);
        m_rhi->endOffscreenFrame();
        QImage(reinterpret_cast<const uchar*>(result.data.constData()), result.pixelSize.width(),
               result.pixelSize.height(), QImage::Format_RGBX8888)
            .save(m_pictures + u'/' + name + ".png");
    }

    QString m_pictures;
    QVulkanInstance m_vulkan;
    std::unique_ptr<QRhi> m_rhi;
    std::unique_ptr<QRhiTexture> m_color;
    std::unique_ptr<QRhiRenderBuffer> m_depth;
    std::unique_ptr<QRhiRenderPassDescriptor> m_pass;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    bool m_isSoftware = false;
};

std::shared_ptr<const Preview> previewOf(const QString& path, const std::function<void(Project&)>& change)
{
    Warnings warnings;
    Progress progress;
    Project project = openProject(path, warnings);
    change(project);
    const auto bake =
        std::make_shared<const Bake>(bakeProject(project, importSource(project.import, progress), progress));
    return std::make_shared<const Preview>(bake->scene, bake, nullptr, nullptr);
}

void timeCrowds(GpuBenchmark& benchmark, const QString& knight)
{
    const auto preview = previewOf(knight, [](Project& project) { project.bake.lods = 5; });
    withThreads(2, [&] {
        benchmark.time("Knight, LOD 0, skeletons on two cores", preview,
                       {.instances = 10'000, .isCrowd = true, .isSkeletal = true});
    });
    for (const std::size_t lod : {0, 5}) {
        for (const bool isSkeletal : {true, false})
            benchmark.time(fill("Knight, LOD %1, %2", lod, isSkeletal ? "skeletons" : "shader"), preview,
                           {.lod = lod, .instances = 10'000, .isCrowd = true, .isSkeletal = isSkeletal});
    }
    for (const Mode mode : {Mode::Relative, Mode::Rigid, Mode::Skin}) {
        for (const Encoding encoding : {Encoding::Half, Encoding::Float, Encoding::Packed, Encoding::Rgba}) {
            const auto variant = previewOf(knight, [&](Project& project) {
                project.bake = {
                    .mode = mode, .encoding = encoding, .clips = {"Walking_A", "Running_A", "Cheer", "Idle"}};
            });
            benchmark.time(fill("Knight, %1, %2", nameOf(mode), nameOf(encoding)), variant,
                           {.instances = 10'000, .isCrowd = true});
        }
    }
}

void timeProps(GpuBenchmark& benchmark, const QString& samples)
{
    for (const auto& [name, instances, clip] : {std::tuple("arm", 100, 0), {"pistol", 10'000, 1}}) {
        const QString path = fill("%1/%2.boneless", samples, name);
        benchmark.time(fill("%1, still", name),
                       previewOf(path, [](Project& project) { project.rig = {}, project.bake.mode = Mode::Parts; }),
                       {.instances = instances});
        benchmark.time(fill("%1, moving", name), previewOf(path, [](Project&) {}), {.instances = instances}, clip);
    }
}

} // namespace
} // namespace boneless

int main(int argc, char** argv)
{
    using namespace boneless;
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    try {
        GpuBenchmark benchmark(arguments.value(3));
        timeCrowds(benchmark, arguments.value(1));
        timeProps(benchmark, arguments.value(2));
    } catch (const std::exception& error) {
        std::puts(error.what());
        return 1;
    }
    return 0;
}
