#include "tests/support/props.h"
#include "tests/support/random_rig.h"
#include "tests/support/shader_probe.h"

#include <glm/gtc/matrix_transform.hpp>

#include <random>

namespace boneless {
namespace {

/// Holds the real shader's parts and zones against matrices multiplied here.
class PaintShaderTest : public QObject {
    Q_OBJECT

    /// Parts nested `depth` deep, and two that are independent of them. All have soft masks over the whole model.
    static void rigAtRandom(Workbench& bench, int depth, unsigned seed)
    {
        std::mt19937 random(seed);
        std::uniform_real_distribution<float> any(-1, 1);
        const auto anyVector = [&] { return Vec3{any(random), any(random), any(random)}; };
        for (int index = 0; index < depth + 2; ++index) {
            Part& part = bench.addTurningPart("part", index < depth ? index : 0, anyVector(), 50 * any(random));
            const Vec3 ripple = 3.0F * anyVector();
            part.weights = bench.maskOf([&](const Vec3& p) { return 0.55F + 0.45F * std::sin(glm::dot(p, ripple)); });
            part.motions[0].axis = anyVector();
            part.motions.push_back(
                {static_cast<MotionKind>(index % 4),
                 anyVector(),
                 {.kind = DriverKind::Sine, .amplitude = index % 4 == 0 ? 30 : 0.3F, .frequency = 2 * any(random)}});
        }
    }

    static DMat4 matrixOf(const Part& part, double weight, double parameter, double time)
    {
        DMat4 matrix(1);
        for (const auto& [kind, direction, driver, stiffness] : part.motions) {
            const DVec3 axis = glm::normalize(DVec3(direction));
            const double amount =
                weight * driver.amplitude *
                (driver.kind == DriverKind::Sine ? std::sin(glm::radians(360.0) * driver.frequency * time) : parameter);
            const std::array steps{glm::rotate(DMat4(1), glm::radians(amount), axis),
                                   glm::translate(DMat4(1), axis * amount), glm::scale(DMat4(1), DVec3(1 + amount)),
                                   DMat4(DMat3(1) + glm::outerProduct(axis, axis) * amount)};
            matrix = glm::translate(DMat4(1), DVec3(part.pivot)) * steps[static_cast<int>(kind)] *
                     glm::translate(DMat4(1), -DVec3(part.pivot)) * matrix;
        }
        return matrix;
    }

    static Pose chainPose(const Workbench& bench, int depth, double parameter, double time)
    {
        const std::vector<Part>& parts = bench.project.rig.parts;
        Pose pose = bench.canvas->model().bindPose(Normals::Normal);
        for (std::size_t vertex = 0; vertex < pose.positions.size(); ++vertex) {
            DMat4 matrix(1);
            for (int step = 0; step < depth + 2; ++step) {
                const Part& part = parts[step < depth ? depth - 1 - step : step];
                matrix =
                    matrixOf(part, (*part.weights)[bench.canvas->welds().groupOf[vertex]] / 2047.0, parameter, time) *
                    matrix;
            }
            pose.positions[vertex] = matrix * DVec4(pose.positions[vertex], 1);
            pose.normals[vertex] =
                glm::normalize(glm::transpose(glm::inverse(DMat3(matrix))) * DVec3(pose.normals[vertex]));
        }
        return pose;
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

    void matchesAChainOfMatrices() const
    {
        for (const auto& [depth, encoding] :
             {std::pair(3, Encoding::Packed), {8, Encoding::Packed}, {8, Encoding::Half}, {7, Encoding::Rgba}}) {
            Workbench bench(PropBuilder().tube({0, -1, 0}, 0.5, 2, 9, 9).source());
            bench.project.bake.encoding = encoding;
            rigAtRandom(bench, depth, depth);
            const Bake bake = bench.bake();
            QCOMPARE(bake.manifest.paint.digitRows.records > 0, depth > 3);
            const Pose drawn = m_probe->run(bake, {0, 0, 1, 1}, Vec4(0), 1.3F, {.parameters = {0.8F}});
            const Pose expected = chainPose(bench, depth, 0.8, 1.3);
            CHECK_BELOW(largestGap(drawn.positions, expected.positions), 2e-4);
            CHECK_BELOW(largestGap(drawn.normals, expected.normals), 2e-4);
            CHECK_BELOW(0.1, largestGap(drawn.positions, bake.mesh.positions));
            for (std::size_t vertex = 0; vertex < drawn.normals.size(); ++vertex)
                CHECK_BELOW(std::abs(glm::dot(bake.mesh.normals[vertex], Vec3(1, 0, 0))) < 1e-3
                                ? glm::dot(drawn.normals[vertex], drawn.tangents[vertex])
                                : 0,
                            1e-3);
        }
    }

    void stacksOnSkinAndRigid() const
    {
        for (const Mode mode : {Mode::Skin, Mode::Rigid}) {
            Workbench bench(randomRig({.bones = 9, .influences = mode == Mode::Skin ? 7 : 1}));
            bench.project.bake.mode = mode;
            bench.project.bake.encoding = Encoding::Float;
            rigAtRandom(bench, 2, 5);
            Pose expected = chainPose(bench, 2, 0.6, 0.7);
            const Model& model = bench.canvas->model();
            LinearSkin(model.bound().influences).apply(expected, model.stateAt({1, 0.2}).bones);
            const Pose drawn = m_probe->run(bench.bake(), {1, 0.2, 0, 1}, Vec4(0), 0.7F, {.parameters = {0.6F}});
            CHECK_BELOW(largestGap(drawn.positions, expected.positions), 2e-3);
            CHECK_BELOW(largestGap(drawn.normals, expected.normals), 3e-3);
        }
    }

    void playsEveryDriverAsTheCpuDoes() const
    {
        for (const bool isStacked : {false, true}) {
            Workbench bench(isStacked ? randomRig({})
                                      : PropBuilder().tube({0, 0, 0}, 0.5, 1, 6, 6).box({1, 0, 0}, {2, 1, 1}).source());
            Rig& rig = bench.project.rig;
            rig.variation = {0.3F, 20};
            Part& part = bench.addTurningPart("all", 0, {}, 10);
            part.weights = bench.maskOf([](const Vec3&) { return 1; });
            part.phases = bench.maskOf([](const Vec3& p) { return p.y; });
            part.pieces = Pieces::InOrder;
            for (int kind = 0; kind < 11; ++kind) {
                part.motions.push_back({MotionKind::Turn,
                                        {kind, 3, -2},
                                        {.kind = static_cast<DriverKind>(std::min(kind, 7)),
                                         .amplitude = 20,
                                         .offset = -3,
                                         .frequency = 0.9F,
                                         .phase = 0.13F,
                                         .delay = 0.3F,
                                         .parameter = "p",
                                         .keys = {{0, 0}, {0.3F, -2}, {0.8F, 1}},
                                         .clip = kind >= 9 ? toText(kind) : "",
                                         .amplitudeParameter = kind % 2 == 0 ? "p" : "",
                                         .speedParameter = kind % 3 == 0 ? "p" : "",
                                         .timeParameter = kind == 8 ? "p" : "",
                                         .speedVariation = 0.4F,
                                         .phaseVariation = 0.5F}});
            }
            const Bake bake = bench.bake();
            const ProbeInstance instance{{1, 2, 1}, 4711, 0, {0.6F}};
            const Pose drawn = isStacked ? m_probe->run(bake, {0, 0, 0, 1}, Vec4(0), 2.4F, instance)
                                         : m_probe->run(bake, {1, 2, 1, 0.25}, {2, 0.3, 0, 0}, 2.4F, instance);
            const std::vector<Cue> cues =
                isStacked ? std::vector<Cue>{{"9", 0.4F}} : std::vector<Cue>{{"9", 0.4F, 0.25F}, {"10", 0.3F, 0.75F}};
            const Pose expected = poseOfBake(bake, {2.4F, cues, {0.6F}, 4711});
            CHECK_BELOW(largestGap(drawn.positions, expected.positions), 5e-4);
            CHECK_BELOW(largestGap(drawn.normals, expected.normals), 1e-3);
            CHECK_BELOW(0.05, largestGap(drawn.positions, poseOfBake(bake, {2.4F, cues, {0.6F}, 4712}).positions));
        }
    }

    void hidesEachOfThe32BitsAloneAndMixed() const
    {
        Workbench bench(PropBuilder().sheet({1, 1, 1}, {1, 0, 0}, {0, 1, 0}, 4).source());
        bench.addTurningPart("all", 0, {}, 10).weights = bench.maskOf([](const Vec3&) { return 1; });
        bench.project.outfit.addBody();
        std::vector<std::uint8_t> zones(32);
        std::iota(zones.begin(), zones.end(), 0);
        bench.project.outfit.faceZones = zones;
        const Bake bake = bench.bake();
        const std::vector<Triangle> faces = trianglesOf(bake.mesh.submeshes);
        const std::vector<Vec3> whole = poseOfBake(bake, {0, {}, {1}}).positions;
        std::vector<ZoneMask> masks{0, 0xFFFFFFFF, 0x7FFFFFFE};
        for (unsigned bit = 0; bit < 32; ++bit)
            masks.insert(masks.end(), {1U << bit, 1U << bit | 1U, 1U << bit | 0x80000000U, 1U << bit | 0x80000001U});
        for (const ZoneMask mask : masks) {
            const Pose drawn = m_probe->run(bake, {0, 0, 1, 1}, Vec4(0), 0, {.hidden = mask, .parameters = {1}});
            for (unsigned zone = 0; zone < 32; ++zone) {
                for (const Index vertex : faces[zone])
                    CHECK_BELOW(
                        glm::distance(drawn.positions[vertex], (mask >> zone & 1U) != 0 ? Vec3(0) : whole[vertex]),
                        1e-4);
            }
        }
    }
};
REGISTER_TEST(PaintShaderTest)

} // namespace
} // namespace boneless

#include "paint_shader_test.moc"
