#include "tests/support/random_rig.h"
#include "tests/support/shader_probe.h"
#include "tests/support/simulations.h"
#include "tests/support/testing.h"

namespace boneless {
namespace {

/// Reads the generated shader's output back from OpenGL and Vulkan, and holds it against the source.
class ShaderTest : public QObject {
    Q_OBJECT

    static Bake bakeIn(Mode mode, Encoding encoding, RigRecipe recipe = {}, BakeSettings settings = {})
    {
        settings.mode = mode;
        settings.encoding = encoding;
        recipe.influences = mode == Mode::Rigid ? 1 : recipe.influences;
        return bakeOf(randomRig(recipe), settings);
    }

    void checkAgainstSource(const Bake& bake) const
    {
        const Manifest& manifest = bake.manifest;
        const bool coarseDirections =
            manifest.encoding == Encoding::Packed && !hasLayout<TransformLayout>(manifest.mode);
        for (const double frame : {6.0, 2.5}) {
            const Pose truth = bake.scene.model->poseAt({1, frame / 30}, Normals::Tangent);
            const Pose drawn = m_probe->run(bake, {1, frame / 30, 0, 1});
            const double slack = (manifest.encoding == Encoding::Half ? 6e-3 : 1.5e-3) + (frame == 6 ? 0 : 0.04);
            CHECK_BELOW(largestGap(drawn.positions, truth.positions), slack);
            CHECK_BELOW(largestGap(drawn.positions, truth.positions),
                        (frame == 6 ? bake.accuracy.maxError : bake.accuracy.betweenFramesError) + 2e-5);
            CHECK_BELOW(
                largestGap(drawn.normals, manifest.normals == Normals::None ? bake.mesh.normals : truth.normals),
                slack + (coarseDirections ? 0.02 : 1e-3));
            if (manifest.normals == Normals::Tangent)
                CHECK_BELOW(largestGap(drawn.tangents, truth.tangents), slack + (coarseDirections ? 0.02 : 1e-3));
        }
    }

    std::unique_ptr<ShaderProbe> m_probe;

private Q_SLOTS:
    static void initTestCase_data()
    {
        QTest::addColumn<bool>("vulkan");
        QTest::newRow("OpenGL") << false;
        QTest::newRow("Vulkan") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, vulkan);
        m_probe = std::make_unique<ShaderProbe>(vulkan ? QRhi::Vulkan : QRhi::OpenGLES2);
        QVERIFY(m_probe->isValid());
    }

    void cleanup() { m_probe.reset(); }

    static void playsEveryModeAndEncoding_data()
    {
        QTest::addColumn<int>("variant");
        for (int variant = 0; variant < 16; ++variant)
            QTest::newRow(qPrintable(allNames<Mode>()[1 + variant / 4] + u' ' + allNames<Encoding>()[variant % 4]))
                << variant;
    }

    void playsEveryModeAndEncoding() const
    {
        QFETCH(const int, variant);
        BakeSettings settings;
        settings.size = {TextureSize::Kind::Manual, 37, 400};
        for (const Normals normals : {Normals::Tangent, static_cast<Normals>((variant + variant / 4) % 2)}) {
            settings.normals = normals;
            checkAgainstSource(
                bakeIn(static_cast<Mode>(1 + variant / 4), static_cast<Encoding>(variant % 4), {}, settings));
        }
    }

    void playsEveryComponentSet() const
    {
        BakeSettings settings;
        settings.normals = Normals::Tangent;
        for (int components = 0; components < 5; ++components) {
            const Bake bake = bakeIn(Mode::Skin, static_cast<Encoding>((components + 3) % 4),
                                     {.influences = 2, .motion = static_cast<Components>(components)}, settings);
            QCOMPARE(static_cast<int>(bake.manifest.components), components);
            checkAgainstSource(bake);
        }
    }

    void readsEightInfluencesFromTheTable() const
    {
        const Bake bake = bakeIn(Mode::Skin, Encoding::Packed, {.bones = 9, .influences = 8});
        QVERIFY(bake.manifest.channels.usesTable());
        checkAgainstSource(bake);
    }

    void readsInfluencesFromUvSetsWhereTheTableWouldBreakALimit() const
    {
        const Bake bake = bakeIn(Mode::Skin, Encoding::Half, {.influences = 4}, {.maxReads = 20});
        QVERIFY(bake.manifest.channels.uvSets == 4 && !bake.exceedsReads());
        checkAgainstSource(bake);
    }

    void followsLoopModesStartAndSpeed() const
    {
        // Each clip lasts 8 frames, and has played for 11.5 by this time.
        const std::vector<std::tuple<LoopMode, bool, double>> expectedFrames{{LoopMode::Loop, false, 3.5},
                                                                             {LoopMode::Once, false, 8},
                                                                             {LoopMode::PingPong, false, 4.5},
                                                                             {LoopMode::Loop, true, 3}};
        for (const auto& [loop, stepped, frame] : expectedFrames) {
            BakeSettings settings;
            settings.loop = loop;
            settings.stepped = stepped;
            const Bake bake = bakeIn(Mode::Skin, Encoding::Float, {}, settings);
            CHECK_BELOW(largestGap(m_probe->run(bake, {1, 10, 2, 1}, Vec4(0), 10 + 11.5F / 60).positions,
                                   bake.scene.model->poseAt({1, frame / 30}).positions),
                        1e-3);
        }
    }

    void bridgesALoopThatDoesNotRepeatItsFirstFrame() const
    {
        // The rig's wave takes a little over 25 frames.
        const Bake bake = bakeIn(Mode::Absolute, Encoding::Float, {.frames = 25});
        std::vector<Vec3> expected = bake.scene.model->poseAt({0, 0}).positions;
        std::ranges::transform(expected, bake.scene.model->poseAt({0, 1}).positions, expected.begin(),
                               [](const Vec3& a, const Vec3& b) { return (a + b) / 2.0F; });
        CHECK_BELOW(largestGap(m_probe->run(bake, {0, 0, 1, 1}, Vec4(0), 24.5F / 30).positions, expected), 1e-4);
    }

    void crossFadesInEveryMode() const
    {
        for (const Mode mode : {Mode::Absolute, Mode::Relative, Mode::Skin, Mode::Rigid}) {
            const Bake bake = bakeIn(mode, Encoding::Float, {.motion = Components::PosRotScale});
            const Model& model = *bake.scene.model;
            Pose expected;
            model.pose(model.blendedState({0, 0.1}, {1, 0.2}, 0.5), Normals::None, expected);
            if (!hasLayout<TransformLayout>(mode))
                std::ranges::transform(model.poseAt({0, 0.1}).positions, model.poseAt({1, 0.2}).positions,
                                       expected.positions.begin(),
                                       [](const Vec3& a, const Vec3& b) { return (a + b) / 2.0F; });
            CHECK_BELOW(largestGap(m_probe->run(bake, {1, 0.2, 0, 4}, {0, 0.1, 0, 2}, 5).positions, expected.positions),
                        1.5e-3);
            CHECK_BELOW(largestGap(m_probe->run(bake, {1, 0.2, 0, 0}, {0, 0.1, 0, 0}).positions,
                                   model.poseAt({0, 0.1}).positions),
                        1.5e-3);
        }
    }

    void holdsPiecesThatAppearOrVanish() const
    {
        const Scratch scratch;
        ImportSettings files;
        files.model = scratch.write("brick.obj", brickRowObj(1));
        files.particles = scratch.write("table.csv", "frame,id,x,y,z\n0,1,0,0,0\n1,2,9,0,0\n");
        const Bake bake = bakeOf(importModel(files), {});
        CHECK_BELOW(largestGap(m_probe->run(bake, {0, 0.5 / 30, 0, 1}).positions,
                               bake.scene.model->poseAt({0, 0.5 / 30}).positions),
                    1e-3);
    }
};

REGISTER_TEST(ShaderTest)

} // namespace
} // namespace boneless

#include "shader_test.moc"
