#include "core/export/images/image_files.h"
#include "core/jobs/pivot_import.h"
#include "core/parts/chain.h"
#include "core/parts/wind_edits.h"
#include "core/project/project_file.h"
#include "tests/support/props.h"

namespace boneless {
namespace {

class WindTest : public QObject {
    Q_OBJECT

    /// A trunk 4 m high, two branches along X and Z, and a leaf at the end of each.
    static Workbench plant()
    {
        Workbench bench(PropBuilder()
                            .object("Plant")
                            .box({-0.1, 0, -0.1}, {0.1, 4, 0.1}, 4)
                            .box({0.125, 2, -0.05}, {1.5, 2.1, 0.05}, 3)
                            .box({-0.05, 3, 0.125}, {0.05, 3.1, 1.5}, 3)
                            .box({1.53, 2, -0.05}, {1.75, 2.1, 0.05})
                            .box({-0.05, 3, 1.53}, {0.05, 3.1, 1.75})
                            .source());
        rigAsPlant(bench.project.rig, *bench.canvas);
        return bench;
    }

    /// The mean over many seconds of how far the trunk's top is from its rest.
    static Vec3 leanOf(const Bake& bake, const Wind& wind)
    {
        constexpr int moments = 400;
        const auto top = std::ranges::max_element(bake.mesh.positions, {}, [](const Vec3& place) { return place.y; });
        Vec3 sum(0);
        for (int moment = 0; moment < moments; ++moment)
            sum +=
                poseOfBake(bake, {.time = 0.137F * moment, .wind = wind}).positions[top - bake.mesh.positions.begin()] -
                *top;
        return sum / float{moments};
    }

    static std::vector<Vec3> pivotsOfPart(const Workbench& bench, const Part& part)
    {
        std::vector<Vec3> pivots;
        for (const Piece& piece :
             findPieces(*bench.canvas, bench.project.rig, part, {*bench.canvas, bench.project.rig, part}).pieces)
            pivots.push_back(piece.pivot);
        return part.pieces == Pieces::Together ? std::vector{part.pivot} : pivots;
    }

private Q_SLOTS:
    static void rigsAPlantInThreeLevels()
    {
        const Workbench bench = plant();
        const std::vector<Part>& parts = bench.project.rig.parts;
        QCOMPARE(parts.size(), 3);
        QVERIFY(parts[1].parent == parts[0].id && parts[2].parent == parts[1].id);
        CHECK_NEAR(parts[0].pivot, (0, 0, 0));
        CHECK_NEAR(parts[0].motions.at(0).axis, (0, 1, 0));
        CHECK_BELOW(
            shapeDistance(pivotsOfPart(bench, parts[1]), std::array{Vec3(0.125, 2.05, 0), Vec3(0, 3.05, 0.125)}), 1e-3);
        QVERIFY(parts[0].motions[0].stiffness > parts[1].motions[0].stiffness &&
                parts[1].motions[0].stiffness > parts[2].motions[0].stiffness);
        QCOMPARE(bench.bake().warnings, Warnings());
    }

    static void leansDownwindAsFarAsItsStiffnessLets()
    {
        Workbench bench = plant();
        putInWind(bench.project.rig, *bench.canvas, 1, 0.5F);
        const Bake bake = bench.bake();
        // A stiffness of a half leans by 7.5 degrees.
        const float reach = 4 * std::sin(glm::radians(7.5F));
        CHECK_BELOW(glm::distance(leanOf(bake, {{0, 0, -1}, 0}) * Vec3(1, 0, 1), Vec3(0, 0, -reach)), 0.03);
        CHECK_BELOW(glm::distance(leanOf(bake, {{0.5, 0, 0}, 0}) * Vec3(1, 0, 1), Vec3(reach / 2, 0, 0)), 0.03);
        CHECK_BELOW(largestGap(poseOfBake(bake, {.time = 1, .wind = {Vec3(0)}}).positions, bake.mesh.positions), 1e-6);
        putInWind(bench.project.rig, *bench.canvas, 1, 1);
        CHECK_BELOW(glm::length(leanOf(bench.bake(), {})), 1e-5);
    }

    static void aGustTravelsDownwind()
    {
        const Wind wind{{0.6, 0, 0.8}, 1};
        float weakest = 1;
        for (int step = 0; step < 40; ++step) {
            const float seconds = 0.3F * step;
            CHECK_BELOW(
                glm::distance(wind.at({5, 0, 1}, seconds), wind.at(Vec3(5, 0, 1) + wind.flow * 12.0F, seconds + 2)),
                1e-3);
            weakest = std::min(weakest, glm::length(wind.at({5, 0, 1}, seconds)));
        }
        CHECK_BELOW(weakest, 0.4);
    }

    static void aProjectKeepsTheWind()
    {
        Workbench bench = plant();
        bench.project.preview.wind = {{0, 0, 2}, 0.25F};
        bench.project.rig.parts[1].isLocked = true;
        Warnings warnings;
        const Project read = parseProject(formatProject(bench.project, "."), ".", warnings);
        QVERIFY(warnings.isEmpty() && read.rig == bench.project.rig && read.preview == bench.project.preview);
    }

    static void aPiecesPivotRidesOnItsBendingParent()
    {
        const Bake bake = plant().bake();
        const Player player = bake.player();
        const DecodedPaint& paint = player.paint();
        const DriverInputs inputs{.time = 1.3F, .wind = {{2, 0, 1}}};
        Rig withStillLeaves = paint.rig;
        withStillLeaves.parts[2].motions.clear();
        Pose pose{bake.mesh.positions};
        moveParts(withStillLeaves, paint.bindings, inputs, pose);
        const std::vector<CarriedPivot> pivots =
            carriedPivots(paint.rig, paint.bindings, 2, bake.mesh.positions, inputs);
        QCOMPARE(pivots.size(), 3);
        for (const Follower& follower : paint.bindings[2].followers)
            CHECK_BELOW(
                glm::distance(Vec3(pivots[follower.piece + 1].carry * Vec4(bake.mesh.positions[follower.vertex], 1)),
                              pose.positions[follower.vertex]),
                1e-4);
        CHECK_BELOW(0.1, largestGap(pose.positions, bake.mesh.positions));
    }

    static void writesPivotPaintersTexturesAsUnrealReadsThem()
    {
        Workbench bench = plant();
        bench.project.rig.pivotPainterUvSet = 1;
        const Scratch scratch;
        const Bake bake = bench.bake();
        exportTo(bake, {scratch.path("out"), Engine::Unreal});
        const Texels places =
            readExr(readFile(scratch.path("out/asset_PivotPos_ParentIndex.exr")), TexelFormat::Rgba32F, 0, 0).texels;
        const Texels axes =
            readPng(readFile(scratch.path("out/asset_XVector_XExtent.png")), TexelFormat::Rgba8, 0, 0).texels;
        const auto texel = [&](std::size_t index) { return reinterpret_cast<const Vec4*>(places.bytes.data())[index]; };
        // Unreal's ms_PivotPainter2_UnpackIntegerAsFloat takes the exponent and the top of the mantissa.
        const auto parentOf = [&](std::size_t index) {
            const auto bits = std::bit_cast<std::uint32_t>(texel(index).w);
            return ((((bits >> 23U) - 112) << 10U) | ((bits >> 13U) & 1023U)) - 1024;
        };
        const auto tip = std::ranges::max_element(bake.mesh.positions, {}, [](const Vec3& place) { return place.z; });
        const Vec2 place = bake.mesh.uvSets[1][tip - bake.mesh.positions.begin()] * Vec2(places.width, places.height);
        const auto leaf = static_cast<std::size_t>(std::floor(place.y) * places.width + std::floor(place.x));
        const std::size_t branch = parentOf(leaf);
        CHECK_BELOW(glm::distance(Vec3(texel(leaf)), Vec3(0, 153, 305)), 0.3);
        CHECK_BELOW(glm::distance(Vec3(texel(branch)), Vec3(0, 12.5, 305)), 0.3);
        QVERIFY(Vec3(texel(parentOf(branch))) == Vec3(0) && parentOf(parentOf(branch)) == parentOf(branch));
        // The branch points along Unreal's Y, and is 137.5 of 2048 cm long.
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(&axes.bytes[4 * branch]);
        CHECK_BELOW(glm::distance(Vec4(bytes[0], bytes[1], bytes[2], bytes[3]), Vec4(127.5, 255, 127.5, 17)), 1);
    }

    static void readsThemBackWithPivotsThatItWouldNotHaveFound()
    {
        Workbench bench = plant();
        Rig& rig = bench.project.rig;
        rig.pivotPainterUvSet = 1;
        rig.parts[1].givenPieces =
            std::vector<Vec3>{{0.8, 2.05, 0}, {0.5, 2, 0}, {1, 0, 0}, {0, 3.05, 0.8}, {0, 3, 0.5}, {0, 0, 1}};
        const Scratch scratch;
        exportTo(bench.bake(), {scratch.path("out")});
        const QStringList files{scratch.path("out/asset_XVector_XExtent.png"),
                                scratch.path("out/asset_PivotPos_ParentIndex.exr")};
        QCOMPARE(runProgram("boneless", {"new", scratch.path("out/asset.glb"), "--pivots-from", files[0],
                                         "--pivots-from", files[1], "--out", scratch.path("read.boneless")})
                     .exitCode,
                 0);
        Warnings warnings;
        Workbench read(importFile(scratch.path("out/asset.glb")));
        read.project.rig = loadProject(scratch.path("read.boneless"), warnings).rig;
        QCOMPARE(read.project.rig.parts.size(), 3);
        for (std::size_t level = 0; level < 3; ++level)
            CHECK_BELOW(
                shapeDistance(pivotsOfPart(read, read.project.rig.parts[level]), pivotsOfPart(bench, rig.parts[level])),
                3e-3);
        CHECK_BELOW(
            shapeDistance(pivotsOfPart(read, read.project.rig.parts[1]), std::array{Vec3(0.5, 2, 0), Vec3(0, 3, 0.5)}),
            1e-3);
        QVERIFY(leanOf(read.bake(), {}).x > 0.05);

        CHECK_REFUSED(readPivotPainter(*bench.canvas, files), "No UV set");
        CHECK_REFUSED(readPivotPainter(*read.canvas, files.mid(0, 1)), "Choose the EXR");
        CHECK_REFUSED(readPivotPainter(*read.canvas, {scratch.write("cut.exr", readFile(files[1]).left(200))}),
                      "cut.exr");
        const Workbench small(importModel({.model = scratch.path("out/asset.glb"), .scale = 0.01}));
        CHECK_REFUSED(readPivotPainter(*small.canvas, files), "centimetres");
    }
};

REGISTER_TEST(WindTest)

} // namespace
} // namespace boneless

#include "wind_test.moc"
