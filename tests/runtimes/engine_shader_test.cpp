#include "tests/support/engine_runner.h"
#include "tests/support/props.h"
#include "tests/support/random_rig.h"

namespace boneless {
namespace {

/// Runs each engine's own entry point on its own files.
class EngineShaderTest : public QObject {
    Q_OBJECT

    /// The bake's vertex at each corner of the exported triangles.
    static std::vector<Index> exportedCorners(const Bake& bake)
    {
        std::vector<Index> corners;
        for (std::size_t layer = 0; layer == 0 || layer < bake.manifest.paint.outfit.layers.size(); ++layer) {
            bake.mesh.forEachTriangle([&](Index a, Index b, Index c) {
                if (bake.layers.empty() || bake.layers[a] == layer)
                    corners.insert(corners.end(), {a, b, c});
            });
        }
        return corners;
    }

    EngineRunner runnerOf(const Bake& bake, const QString& folder, bool isFlipped = false) const
    {
        QFETCH_GLOBAL(const int, target);
        QFETCH_GLOBAL(const bool, alwaysGlb);
        exportTo(bake, {.folder = folder, .engine = static_cast<Engine>(target), .alwaysGlb = alwaysGlb});
        ImportRules rules = ImportRules::of(static_cast<Engine>(target));
        rules.flipsV = rules.flipsV != isFlipped;
        return {m_probe->rhi(), folder, rules};
    }

    /// Against the plain library on the bake in memory, which other tests hold against matrices.
    void checkLikeLibrary(const EngineRunner& runner, const Bake& bake, const Playing& playing) const
    {
        const Pose drawn = runner.run(playing);
        const Pose expected = m_probe->run(bake, playing.play, playing.previous, playing.time, playing.instance);
        const std::vector<Index> corners = exportedCorners(bake);
        CHECK_BELOW(largestGap(drawn.positions, gathered(expected.positions, corners)),
                    2e-5 * bake.scene.model->size());
        CHECK_BELOW(largestGap(drawn.normals, gathered(expected.normals, corners)), 1e-3);
        if (bake.manifest.normals == Normals::Tangent)
            CHECK_BELOW(largestGap(drawn.tangents, gathered(expected.tangents, corners)), 1e-3);
    }

    std::unique_ptr<ShaderProbe> m_probe;

private Q_SLOTS:
    static void initTestCase_data()
    {
        QTest::addColumn<int>("target");
        QTest::addColumn<bool>("alwaysGlb");
        QTest::newRow("Unity") << static_cast<int>(Engine::Unity) << false;
        QTest::newRow("Unity, GLB") << static_cast<int>(Engine::Unity) << true;
        QTest::newRow("Unreal") << static_cast<int>(Engine::Unreal) << false;
    }

    void initTestCase()
    {
        m_probe = std::make_unique<ShaderProbe>(QRhi::Vulkan);
        QVERIFY(m_probe->isValid());
    }

    void cleanupTestCase() { m_probe.reset(); }

    void playsEveryModeAndEncodingLikeTheSource() const
    {
        for (const Mode mode : {Mode::Absolute, Mode::Relative, Mode::Skin, Mode::Rigid}) {
            const auto source = randomRig({.influences = mode == Mode::Rigid ? 1 : 4,
                                           .motion = Components::PosRotScale,
                                           .morphedVertices = mode == Mode::Rigid ? 0 : 9});
            for (const Encoding encoding : {Encoding::Float, Encoding::Half, Encoding::Rgba, Encoding::Packed}) {
                const Scratch scratch;
                const Bake bake = bakeOf(source, {.mode = mode, .encoding = encoding, .normals = Normals::Tangent});
                // Whether Unreal flips glTF's V is not documented, so both must play.
                const EngineRunner runner = runnerOf(bake, scratch.path("out"), encoding == Encoding::Half);
                const Pose truth = poseOf(source, 4 / 30.0);
                const Pose drawn = runner.run({.play = {0, 4 / 30.0, 0, 1}});
                CHECK_BELOW(largestGap(drawn.positions, gathered(truth.positions, exportedCorners(bake))),
                            (encoding == Encoding::Half ? 2e-3 : 5e-4) * bake.scene.model->size());
                CHECK_BELOW(largestGap(drawn.normals, gathered(truth.normals, exportedCorners(bake))), 0.06);
                checkLikeLibrary(runner, bake, {{1, 0.2, 1.5, 0.3}, {0, 0.1, 1, 0.5}, 0.47F});
            }
        }
    }

    void playsEverySample() const
    {
        const QStringList samples = QDir(repositoryFile("resources/samples")).entryList({"*.boneless"});
        QVERIFY(samples.size() >= 4);
        for (const QString& sample : samples) {
            const Scratch scratch;
            const Workbench bench = Workbench::ofSample(QFileInfo(sample).baseName());
            const Bake bake = bench.bake();
            const EngineRunner runner = runnerOf(bake, scratch.path("out"));
            const BakedClip& clip = bake.manifest.clips.back();
            const auto seconds =
                static_cast<float>(clip.duration * std::floor(clip.intervals / 3.0) / std::max(clip.intervals, 1));
            Playing playing{.play = {clip.number, seconds, 0, 1}, .time = seconds, .instance = {.seed = 77}};
            PoseRequest request{.clip = clip.name, .seconds = seconds, .seed = 77};
            for (const Parameter& parameter : bake.manifest.paint.rig.parameters) {
                playing.instance.parameters.push_back(request.parameters.size() < 3
                                                          ? 0.9F - 0.3F * static_cast<float>(request.parameters.size())
                                                          : parameter.initial);
                request.parameters.emplace_back(parameter.name, playing.instance.parameters.back());
            }
            Warnings warnings;
            std::vector<Vec3> drawn = runner.run(playing).positions;
            // A stream's surface has other corners than its source's, and the mesh has some to spare.
            const bool isStream = hasLayout<StreamLayout>(bake.manifest.mode);
            std::erase_if(drawn, [&](const Vec3& corner) { return isStream && glm::length(corner) < 1e-6; });
            CHECK_BELOW(shapeDistance(drawn, cornersOfObj(isStream ? poseOfExport(scratch.path("out"), request)
                                                                   : poseOfSource(bench.project, {bench.source},
                                                                                  request, warnings))),
                        (isStream ? 2e-5 : 1.1e-3) * bake.scene.model->size());
            playing.previous = {0, 0.1, 1, 0};
            playing.play.w = 0.6F;
            playing.instance.hidden = 0x80010006;
            checkLikeLibrary(runner, bake, playing);
        }
    }

    void playsTheHardEdgesOfAFluid() const
    {
        const Scratch scratch;
        const Bake bake = bakeOf(PropBuilder().object("Box").box({0, 0, 0}, {1, 2, 3}).source(), {.mode = Mode::Fluid});
        QVERIFY(bake.manifest.stream.hasFlatCorners());
        Pose decoded;
        bake.player().pose({}, Normals::Normal, decoded);
        const Pose drawn = runnerOf(bake, scratch.path("out")).run({});
        CHECK_BELOW(largestGap(drawn.positions, decoded.positions), 1e-4);
        CHECK_BELOW(largestGap(drawn.normals, decoded.normals), 1e-4);
    }

    void stacksATriggeredPartAndTheTopZoneOnASkin() const
    {
        Workbench bench(randomRig({.bones = 9, .influences = 8}));
        Part& part = bench.addTurningPart("flap", 0, {0.3, 0.1, -0.2}, 70);
        part.weights = bench.maskOf([](const Vec3& p) { return 0.5F + 0.5F * p.x; });
        part.motions.push_back(
            {MotionKind::Slide, {1, 2, 3}, {.kind = DriverKind::Curve, .keys = {{0, 0}, {1, 0.5}}, .clip = "kick"}});
        bench.project.outfit.addBody();
        bench.project.outfit.faceZones = relabelled({}, *bench.canvas, std::array<Index, 2>{3, 17}, 31);
        const Scratch scratch;
        const Bake bake = bench.bake();
        const EngineRunner runner = runnerOf(bake, scratch.path("out"));
        const Playing playing{{1, 0, 1, 1}, Vec4(0), 0.6F, {{1, 0.1, 1}, 5, 1U << 31U, {0.7F}}};
        checkLikeLibrary(runner, bake, playing);
        QCOMPARE(
            std::ranges::count_if(runner.run(playing).positions, [](const Vec3& p) { return glm::length(p) < 1e-6; }),
            6);
    }

    void loopsARigThatBecameParts() const
    {
        Workbench bench(randomRig({.influences = 1}));
        bench.project.bake.mode = Mode::Parts;
        for (const LoopMode loop : {LoopMode::Loop, LoopMode::PingPong}) {
            const Scratch scratch;
            bench.project.bake.loop = loop;
            const Bake bake = bench.bake();
            const BakedClip& clip = bake.manifest.clips[1];
            const double late = loop == LoopMode::Loop ? 3 * clip.period + 0.1 : 4 * clip.duration - 0.1;
            const Pose drawn =
                runnerOf(bake, scratch.path("out")).run({.play = {1, 2, 1, 1}, .time = static_cast<float>(2 + late)});
            CHECK_BELOW(
                largestGap(drawn.positions, gathered(poseOf(bench.source, 0.1, 1).positions, exportedCorners(bake))),
                1e-3 * bake.scene.model->size());
        }
    }

    void keepsAStepAtItsMoment() const
    {
        Source source = *randomRig({});
        Channel& moving =
            *std::ranges::find(source.clips[1].layers[0].channels, Property::Translation, &Channel::property);
        moving.curve = {{0, 0.11}, 3, {0, 0, 0, 3, 0, 0}, {Interpolation::Step}};
        const auto stepping = std::make_shared<const Source>(std::move(source));
        const Bake bake = bakeOf(stepping, {});
        const Scratch scratch;
        const EngineRunner runner = runnerOf(bake, scratch.path("out"));
        for (const double seconds : {0.05, 0.109, 0.111, 0.2})
            CHECK_BELOW(largestGap(runner.run({.play = {1, seconds, 0, 1}}).positions,
                                   gathered(poseOf(stepping, seconds, 1).positions, exportedCorners(bake))),
                        0.04);
    }

    void cullsASkeletalMesh() const
    {
        Workbench bench = Workbench::ofSample("outfit");
        bench.project.bake.mode = Mode::Skeletal;
        const Scratch scratch;
        const Pose drawn = runnerOf(bench.bake(), scratch.path("out")).run({.instance = {.hidden = 2}});
        QCOMPARE(std::ranges::count_if(drawn.positions, [](const Vec3& p) { return glm::length(p) < 1e-6; }),
                 3 * std::ranges::count(*bench.project.outfit.faceZones, 1));
    }
};

REGISTER_TEST(EngineShaderTest)

} // namespace
} // namespace boneless

#include "engine_shader_test.moc"
