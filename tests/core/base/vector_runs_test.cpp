#include "core/bake/format/directions.h"
#include "core/motion/pose_table.h"
#include "tests/support/random_rig.h"
#include "tests/support/testing.h"

namespace boneless {
namespace {

class VectorRunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void cleanup() { usePlainLoops(false); }

    static void skinsAsASumOfMatricesDoesAtAnyLength()
    {
        for (int triangles = 6; triangles < 15; ++triangles) {
            const auto model =
                Scene::prepare(randomRig({.triangles = triangles, .motion = Components::Matrix}), {}).model;
            const RigState state = model->stateAt({1, 0.2});
            std::vector<Vec3> expected;
            for (const Vec3& rest : model->bound().mesh.positions) {
                Vec3 sum(0);
                for (const auto& [bone, weight] : model->bound().influences.of(expected.size()))
                    sum += state.bones[bone] * Vec4(rest, 1) * weight;
                expected.push_back(sum);
            }
            CHECK_BELOW(largestGap(model->poseAt({1, 0.2}).positions, expected), 2e-6);
        }
    }

    static void packsAsTheGeneralWriterDoes()
    {
        const Pose pose = poseOf(randomRig({.triangles = 7}), 0.1);
        Section section{{{4}}};
        for (int axis = 0; axis < 3; ++axis)
            section.groups[0].setPackedRange(axis, -0.5F, 2); // Some points lie outside it.
        const GroupAccess access(section, 0, Encoding::Packed);
        Texels expected(TexelFormat::Rgba8, 2, 21);
        Texels packed = expected;
        for (std::size_t vertex = 0; vertex < 21; ++vertex)
            access.write(expected, vertex, Vec4(pose.positions[vertex], directionCode(pose.normals[vertex], 256)));
        packRun(pose.positions, std::vector(21, Vec3(0)), pose.normals, section.groups[0].bias, access.inverseScale(),
                packed.bytes.data());
        QVERIFY(packed.bytes == expected.bytes);
    }

    static void measuresTheLastVectorToo()
    {
        for (std::size_t count = 1; count < 20; ++count) {
            std::vector<Vec3> moved(count, Vec3(0));
            moved.back() = {3, 0, -4};
            std::vector<float> squares(count);
            const Deviation deviation = deviationOf(std::vector(count, Vec3(0)), moved, squares);
            QVERIFY(deviation.largestSquare == 25 && deviation.sumOfSquares == 25 && squares.back() == 25 &&
                    deviation.bounds.min.z == -4);
            QVERIFY(liesWithin(moved, 4) && !liesWithin(moved, 3.5F));
            moved.back().y = std::nanf("");
            QVERIFY(!liesWithin(moved, 4));
        }
    }

    static void givesTheSameBytesOnEveryInstructionSet()
    {
        const auto source = randomRig({.triangles = 101, .motion = Components::Matrix});
        for (const Mode mode : {Mode::Relative, Mode::Rigid}) {
            const Scratch scratch;
            for (const bool plain : {false, true}) {
                usePlainLoops(plain);
                exportTo(bakeOf(source, {.mode = mode}), {scratch.path(plain ? "plain" : "fast")});
            }
            QVERIFY(contentsOf(scratch.path("plain")) == contentsOf(scratch.path("fast")));
        }
    }

    static void theCrowdsSkeletonMatchesTheModels()
    {
        const auto model = Scene::prepare(importFile(repositoryFile("resources/samples/axolotl.glb")), {}).model;
        const std::vector<Affine> bones = model->stateAt({1, 0.41}).bones;
        std::vector<Vec4> rows(3 * bones.size());
        PoseTable(*model).evaluate(1, 0.41 + 2 * model->clips()[1].duration, rows);
        for (std::size_t row = 0; row < rows.size(); ++row)
            CHECK_BELOW(glm::distance(rows[row], glm::transpose(bones[row / 3])[row % 3]), 1e-3);
    }
};

REGISTER_TEST(VectorRunsTest)

} // namespace
} // namespace boneless

#include "vector_runs_test.moc"
