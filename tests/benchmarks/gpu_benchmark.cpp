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
                    m_isSoftware ? ": SOFTWARE RENDERING, with a hundredth of the instances" : "");
    }

    /// Prints the medians. A clip above 0 is held in its middle.
    void time(const QString& label, const std::shared_ptr<const Preview>& preview, ViewOptions options,
              std::size_t clip = 0)
    {
        constexpr int warmUp = 3;
        options.mode = ViewMode::Field;
        options.showsGround = false;
        options.instances = m_isSoftware ? options.instances / 100 : options.instances;
        ViewState state{options, {{clip, preview->clips()[clip].duration / 2}}, {}, {}, {}};
        const Bake& bake = *preview->bake();
        const Bounds rest = Bounds::of(bake.mesh.positions);
        const Field field(rest, rest, options);
        const Vec3 reach =
            field.spacing * Vec3(1, 0, 1) * ((options.picksLods ? 0.2F : 0.3F) * static_cast<float>(field.side));
        Camera camera;
        camera.frame({rest.min - reach, rest.max + reach});
        camera.orbit({0, 0.1});
        if (label.startsWith("Front")) {
            // From 9 m up, over the nearest corner and across the whole field.
            constexpr float distance = 45;
            camera.orbit({(0.6F - glm::quarter_pi<float>()) / 4, -0.12F});
            camera.lookAt(field.spacing * Vec3(1, 0, 1) * (0.5F * static_cast<float>(field.side)) -
                          0.7F * Vec3(distance, 0, distance));
            camera.zoom(std::log(distance / camera.distance()) / std::log(0.87F));
        }

        Renderer renderer(*m_target);
        std::optional<CrowdMeter> meter;
        std::vector<CrowdCost> costs;
        for (int frame = 0; frame < warmUp + 3 || (frame < 200 && frame * costs.back().frameMilliseconds < 1000);
             ++frame) {
            QRhiCommandBuffer* commands = nullptr;
            m_rhi->beginOffscreenFrame(&commands);
            const GpuContext gpu{*m_rhi, *m_rhi->nextResourceUpdateBatch()};
            renderer.setPreview(gpu, preview);
            (meter ? *meter : meter.emplace(gpu, *m_target)).beginFrame();
            state.playhead.clock = frame / 60.0;
            renderer.prepare(gpu, camera, state, {});
            renderer.pose(*commands, gpu.uploads);
            commands->beginPass(m_target.get(), QColor(48, 51, 57), {1, 0});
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
        std::printf("%-44s %6d of %6d in view, %9zu vertices: CPU %8.3f ms, frame %8.3f ms\n", qPrintable(label),
                    costs[0].inView, costs[0].drawn, costs[0].vertices, median(&CrowdCost::cpuMilliseconds),
                    median(&CrowdCost::frameMilliseconds));
        std::fflush(stdout);
        if (!m_pictures.isEmpty() && (label.endsWith("posed") || label.endsWith("moving")))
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

std::shared_ptr<const Preview> previewOf(const QString& path, const std::function<void(Project&)>& change,
                                         bool keepsClips = true)
{
    Warnings warnings;
    Progress progress;
    Project project = openProject(path, warnings);
    change(project);
    ImportedSource imported = importSource(project.import, progress);
    if (!keepsClips) {
        Source still = *imported.source;
        still.clips.clear();
        imported.source = std::make_shared<const Source>(std::move(still));
    }
    const auto bake = std::make_shared<const Bake>(bakeProject(project, imported, progress));
    return std::make_shared<const Preview>(bake->scene, bake, nullptr, nullptr);
}

void timeCrowds(GpuBenchmark& benchmark, const QString& knight)
{
    const ViewOptions whole{.instances = 10'000, .isCrowd = true, .picksLods = false};
    const auto with = [](ViewOptions options, bool ViewOptions::* member, bool value) {
        options.*member = value;
        return options;
    };
    const auto timeEachWay = [&](const QString& label, const std::shared_ptr<const Preview>& preview,
                                 const ViewOptions& options) {
        benchmark.time(label + ", one pass", preview, with(options, &ViewOptions::posesBones, false));
        if (!preview->bake()->manifest.links.empty()) {
            benchmark.time(label + ", posed", preview, options);
            benchmark.time(label + ", posed and fading", preview, with(options, &ViewOptions::isFading, true));
        }
    };
    benchmark.time("Knight, still",
                   previewOf(knight, [](Project& project) { project.bake.mode = Mode::Parts; }, false), whole);
    const auto preview = previewOf(knight, [](Project& project) { project.bake.lods = lodsDownToProxy; });
    const ViewOptions field{.instances = 100'000, .isCrowd = true};
    for (const auto& [label, options] : {std::pair(QString("Knight"), whole), {"Field", field}, {"Front", field}}) {
        benchmark.time(label + ", skeletons", preview, with(options, &ViewOptions::isSkeletal, true));
        timeEachWay(label, preview, options);
    }
    withThreads(2, [&] {
        benchmark.time("Knight, skeletons on two cores", preview, with(whole, &ViewOptions::isSkeletal, true));
    });
    for (const Mode mode : {Mode::Relative, Mode::Rigid, Mode::Skin}) {
        for (const Encoding encoding : {Encoding::Half, Encoding::Float, Encoding::Packed, Encoding::Rgba}) {
            const auto variant = previewOf(knight, [&](Project& project) {
                project.bake = {
                    .mode = mode, .encoding = encoding, .clips = {"Walking_A", "Running_A", "Cheer", "Idle"}};
            });
            timeEachWay(fill("Knight, %1, %2", nameOf(mode), nameOf(encoding)), variant, whole);
        }
    }
}

void timeProps(GpuBenchmark& benchmark, const QString& samples)
{
    for (const auto& [name, instances, clip] : {std::tuple("arm", 100, 0), {"pistol", 10'000, 1}}) {
        const QString path = fill("%1/%2.boneless", samples, name);
        benchmark.time(fill("%1, still", name),
                       previewOf(path, [](Project& project) { project.rig = {}, project.bake.mode = Mode::Parts; }),
                       {.instances = instances, .picksLods = false});
        benchmark.time(fill("%1, moving", name), previewOf(path, [](Project&) {}),
                       {.instances = instances, .picksLods = false}, clip);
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
