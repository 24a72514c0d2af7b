#include "core/base/parallel.h"
#include "core/export/folder/export_folder.h"
#include "core/export/verify/verify.h"
#include "core/zones/zone_finder.h"
#include "tests/support/props.h"
#include "tests/support/random_rig.h"

#include <random>

namespace boneless {
namespace {

/// Draws the nearest front face at each pixel of a parallel view. It shares no code with the search.
std::vector<int> renderFaces(const std::vector<Vec3>& points, const std::vector<Triangle>& faces,
                             const std::vector<bool>& isDrawn, const Quat& view, int side)
{
    const Bounds bounds = Bounds::of(points);
    std::vector<int> image(static_cast<std::size_t>(side) * side, -1);
    std::vector<float> depths(image.size(), -1e9F);
    const auto size = static_cast<float>(side);
    for (std::size_t face = 0; face < faces.size(); ++face) {
        std::array<Vec3, 3> p{};
        std::ranges::transform(faces[face], p.begin(), [&](Index point) {
            return (view * (points[point] - bounds.centre()) / bounds.diagonal() + 0.5F) * size;
        });
        const auto area = [](const Vec3& a, const Vec3& b, float x, float y) {
            return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
        };
        const float whole = area(p[0], p[1], p[2].x, p[2].y);
        const glm::ivec3 least(glm::ceil(glm::min(p[0], glm::min(p[1], p[2]))));
        const glm::ivec3 most(glm::max(p[0], glm::max(p[1], p[2])));
        for (int y = least.y; y <= most.y && whole > 0 && isDrawn[face]; ++y) {
            for (int x = least.x; x <= most.x; ++x) {
                const Vec3 w = Vec3(area(p[1], p[2], x, y), area(p[2], p[0], x, y), area(p[0], p[1], x, y)) / whole;
                const float depth = w.x * p[0].z + w.y * p[1].z + w.z * p[2].z;
                if (std::min({w.x, w.y, w.z}) >= -1e-4F && depth > depths[y * side + x])
                    std::tie(depths[y * side + x], image[y * side + x]) = std::pair(depth, face);
            }
        }
    }
    return image;
}

/// Which faces show, without zones, in any of many renders from all round and at any time of any clip.
std::vector<bool> facesSeen(const Canvas& canvas, const std::vector<std::uint8_t>& layers,
                            const std::vector<bool>& worn)
{
    std::mt19937 random(1);
    std::normal_distribution<float> any;
    std::vector<bool> isWorn(layers.size());
    for (std::size_t face = 0; face < layers.size(); ++face)
        isWorn[face] = worn[layers[face]];
    std::vector<bool> isSeen(layers.size());
    for (std::size_t view = 0; view < 120; ++view) {
        const Pose pose = canvas.model().poseAt({view % 3, std::abs(any(random))});
        const Quat turn = glm::normalize(Quat{any(random), any(random), any(random), any(random)});
        for (const int face :
             renderFaces(gathered(pose.positions, canvas.welds().firstMembers), canvas.faces(), isWorn, turn, 512)) {
            if (face >= 0)
                isSeen[face] = true;
        }
    }
    return isSeen;
}

class ZonesTest : public QObject {
    Q_OBJECT

    static Outfit found(const Workbench& bench)
    {
        Progress progress;
        return findZones(*bench.canvas, bench.project.outfit, progress);
    }

    /// A limb from y = 0 to 3, in a sleeve from 1 to 2 that is `gap` wider.
    static Workbench sleeved(float gap)
    {
        Workbench bench(PropBuilder()
                            .object("limb")
                            .tube({0, 0, 0}, 0.3F, 3, 24, 60)
                            .object("sleeve")
                            .tube({0, 1, 0}, 0.3F + gap, 1, 24, 4)
                            .source());
        bench.project.outfit.addGarment("sleeve", {"sleeve"});
        return bench;
    }

    static Bounds hiddenPart(const Workbench& bench, const Outfit& outfit)
    {
        Bounds bounds;
        for (Index face = 0; face < bench.canvas->faces().size(); ++face) {
            if (bench.canvas->objectOf(face) == 0 &&
                hasZone(outfit.masksFor({true, true})[0], labelAt(outfit.faceZones, face)))
                bounds.add(Bounds::of(gathered(bench.canvas->points(), bench.canvas->faces()[face])));
        }
        return bounds;
    }

    static Workbench banded(const std::shared_ptr<const Source>& source)
    {
        Workbench bench(source);
        bench.project.outfit.addBody();
        std::vector<std::uint8_t> zones;
        zones.reserve(128);
        for (Index face = 0; face < bench.canvas->faces().size(); ++face)
            zones.push_back(face % 32);
        bench.project.outfit.faceZones = zones;
        return bench;
    }

private Q_SLOTS:
    static void theSampleShowsNoHoleAndHidesMostOfWhatIsCovered()
    {
        const Workbench bench = Workbench::ofSample("outfit");
        const Outfit outfit = found(bench);
        const std::vector<std::uint8_t> layers = LayerFaces(*bench.canvas, outfit).layerOfFace;
        const auto seenWith = [&](const std::vector<bool>& worn) { return facesSeen(*bench.canvas, layers, worn); };
        // A face counts as covered if it shows with only the body and its own layer on, and not with the outfit on.
        std::vector<std::vector<bool>> bare(5);
        parallelFor(bare.size(), [&](std::size_t layer) {
            bare[layer] = seenWith({true, layer == 1, layer == 2, layer == 3, layer == 4});
        });
        for (const std::vector<bool>& worn :
             {std::vector(5, true), {true, true, false, true, false}, {true, false, true, false, true}}) {
            const std::vector<ZoneMask> masks = outfit.masksFor(worn);
            const std::vector<bool> isSeen = seenWith(worn);
            std::array<int, 3> counts{};
            auto& [holes, covered, hidden] = counts;
            for (std::size_t face = 0; face < layers.size(); ++face) {
                const bool isCovered = worn[layers[face]] && bare[layers[face]][face] && !isSeen[face];
                const bool isHidden = hasZone(masks[layers[face]], labelAt(outfit.faceZones, face));
                holes += static_cast<int>(isHidden && isSeen[face]);
                covered += static_cast<int>(isCovered);
                hidden += static_cast<int>(isCovered && isHidden);
            }
            qInfo("%d holes; %d of %d covered triangles hidden", holes, hidden, covered);
            QCOMPARE(holes, 0);
            CHECK_BELOW(0.8 * covered, hidden);
        }
    }

    static void hidesTheMiddleOfAnOpenSleeveUnlessStrict()
    {
        // From 6°, a gap of 2 cm lets sight in for 19 cm.
        Workbench bench = sleeved(0.02F);
        const Bounds hidden = hiddenPart(bench, found(bench));
        CHECK_BELOW(std::abs(hidden.min.y - 1.24) + std::abs(hidden.max.y - 1.76), 0.1);
        bench.project.outfit.grazingDegrees = 0;
        QVERIFY(hiddenPart(bench, found(bench)).isEmpty());
    }

    static void hidesLessUnderALooserSleeveAndKeepsAMargin()
    {
        const Workbench tight = sleeved(0.0002F);
        const Bounds hidden = hiddenPart(tight, found(tight));
        QVERIFY(hidden.min.y > 1.01F && hidden.min.y < 1.3F && hidden.max.y < 1.99F && hidden.max.y > 1.7F);
        const Workbench loose = sleeved(0.2F);
        QVERIFY(hiddenPart(loose, found(loose)).isEmpty());
    }

    static void skinThatPokesSlightlyThroughCountsAsCovered()
    {
        for (const float gap : {-0.005F, -0.03F}) {
            const Workbench bench = sleeved(gap);
            const Outfit outfit = found(bench);
            QCOMPARE(hiddenPart(bench, outfit).isEmpty(), gap < -0.01F);
            const LayerFaces faces(*bench.canvas, outfit);
            const std::size_t poking =
                findPokeThrough(*bench.canvas, outfit, faces, {true, true}, bench.canvas->points()).size();
            QVERIFY2(gap < -0.01F ? poking == 20 * 48 : poking < 8 * 48, qPrintable(toText(poking)));
            QVERIFY(findPokeThrough(*bench.canvas, outfit, faces, {true, false}, bench.canvas->points()).empty());
        }
    }

    static void isTheSameOnOneThreadAndCanBeCancelled()
    {
        const Workbench bench = sleeved(0.001F);
        withThreads(1, [&, expected = found(bench)] { QVERIFY(found(bench) == expected); });
        Progress progress;
        progress.cancel();
        CHECK_REFUSED(findZones(*bench.canvas, bench.project.outfit, progress), "ancelled");
        CHECK_REFUSED(found(Workbench(randomRig({}))), "no garment");
    }

    static void groupsIntoAtMost32ZonesErringTowardVisible()
    {
        Outfit outfit;
        for (int garment = 0; garment < 7; ++garment)
            outfit.addGarment(toText(garment), {});
        std::vector<LayerSet> coverage(1000);
        std::ranges::generate(coverage, [random = std::mt19937(2)]() mutable {
            const auto bits = random();
            return bits & (bits >> 8U) & 0xFEU;
        });
        outfit = zonesFromCoverage(outfit, std::vector<std::uint8_t>(1000), coverage);
        QCOMPARE(outfit.layers[0].zones.size(), 32);
        double hidden = 0;
        double covered = 0;
        for (std::size_t face = 0; face < coverage.size(); ++face) {
            for (unsigned garment = 1; garment <= 7; ++garment) {
                const bool hides = hasZone(outfit.layers[garment].hides("body"), (*outfit.faceZones)[face]);
                QVERIFY(!hides || hasZone(coverage[face], garment));
                hidden += hides ? 1 : 0;
                covered += hasZone(coverage[face], garment) ? 1 : 0;
            }
        }
        CHECK_BELOW(0.75, hidden / covered);
        QVERIFY(zonesFromCoverage(outfit, std::vector<std::uint8_t>(1000), coverage) == outfit);
    }

    static void aRenamedZoneKeepsItsNameAndNumberWhenFoundAgain()
    {
        Outfit outfit;
        outfit.addGarment("shirt", {}).setHides("body", zoneBit(5));
        outfit.layers[0].zones = {{5, "torso"}};
        outfit = zonesFromCoverage(outfit, std::vector<std::uint8_t>(2), std::vector<LayerSet>{0, 2});
        QCOMPARE(outfit.layers[0].zoneName(5), "torso");
        QCOMPARE(*outfit.faceZones, (std::vector<std::uint8_t>{0, 5}));
    }

    static void anObjectLeavesItsZonesBehindInItsOldLayer()
    {
        Workbench bench(
            PropBuilder().object("A").box({0, 0, 0}, {1, 1, 1}).object("B").box({2, 0, 0}, {3, 1, 1}).source());
        Outfit& outfit = bench.project.outfit;
        outfit.faceZones = std::vector<std::uint8_t>(24, 3);
        outfit.moveObject("B", "hat", *bench.canvas);
        QCOMPARE(gathered(*outfit.faceZones, outfit.facesOf(0, *bench.canvas)), std::vector<std::uint8_t>(12, 3));
        QCOMPARE(gathered(*outfit.faceZones, outfit.facesOf(1, *bench.canvas)), std::vector<std::uint8_t>(12, 0));
    }

    static void zonesFollowARenamedGarmentAndNeverCrossLayers()
    {
        const auto figure = [](const QString& garment) {
            PropBuilder model;
            model.object("Body").box({0, 0, 0}, {1, 1, 1});
            return Workbench(garment.isEmpty() ? model.source()
                                               : model.object(garment).box(Vec3(-0.1), Vec3(1.1)).source());
        };
        const auto zonesOfGarment = [](const Project& project, const Workbench& changed) {
            Progress progress;
            const Outfit outfit = fitProject(project, *changed.canvas, progress).project.outfit;
            return gathered(*outfit.faceZones, outfit.facesOf(1, *changed.canvas));
        };
        Project dressed = figure("Shirt").project;
        dressed.outfit.addGarment("shirt", {"Shirt"});
        dressed.outfit.faceZones = std::vector<std::uint8_t>(24, 3);
        QCOMPARE(zonesOfGarment(dressed, figure("Smock")), std::vector<std::uint8_t>(12, 3));

        Progress progress;
        const Project bare = fitProject(dressed, *figure({}).canvas, progress).project;
        QCOMPARE(zonesOfGarment(bare, figure("Shirt")), std::vector<std::uint8_t>(12, 0));
    }

    static void aLaterGarmentReusesLockedZones()
    {
        Outfit outfit;
        outfit.addGarment("shirt", {}).setHides("body", 0b0010);
        outfit.addGarment("coat", {});
        outfit.layers[0].locked = true;
        outfit.faceZones = std::vector<std::uint8_t>{0, 1, 1, 2, 2, 3};
        const Outfit after =
            zonesFromCoverage(outfit, std::vector<std::uint8_t>(6), std::vector<LayerSet>{0, 6, 6, 4, 0, 6});
        QVERIFY(after.faceZones == outfit.faceZones);
        QCOMPARE(after.layers[1].hides("body"), 0b0010);
        QCOMPARE(after.layers[2].hides("body"), 0b1010);
        QCOMPARE(after.masksFor({true, false, true}), (std::vector<ZoneMask>{0b1010, allZones, 0}));
    }

    static void poseDropsExactlyTheHiddenZonesInEveryMode()
    {
        Workbench bench = banded(randomRig({.triangles = 70}));
        Warnings warnings;
        const std::vector<Vec3> all =
            cornersOfObj(poseOfSource(bench.project, {bench.source, {}}, {"b", 0.1}, warnings));
        std::vector<Vec3> expected;
        for (std::size_t corner = 0; corner < all.size(); ++corner) {
            if (corner / 3 % 32 != 0 && corner / 3 % 32 != 31)
                expected.push_back(all[corner]);
        }
        const PoseRequest request{.clip = "b", .seconds = 0.1, .hiddenZones = {"0", "31"}};
        QVERIFY(cornersOfObj(poseOfSource(bench.project, {bench.source, {}}, request, warnings)) == expected);
        for (const Mode mode : {Mode::Relative, Mode::Skin, Mode::Skeletal}) {
            const Scratch scratch;
            bench.project.bake.mode = mode;
            exportTo(bench.bake(), {scratch.path("out")});
            QVERIFY(verifyExport(scratch.path("out")).faults.empty());
            const std::vector<Vec3> posed = cornersOfObj(poseOfExport(scratch.path("out"), request));
            QCOMPARE(posed.size(), expected.size());
            CHECK_BELOW(largestGap(posed, expected), 1.5e-3);
            CHECK_REFUSED(poseOfExport(scratch.path("out"), {.hiddenZones = {"32"}}), "no zone \"32\"");
        }
    }

    static void readsAndWritesBandsOfU()
    {
        Workbench bench = banded(PropBuilder().sheet({}, {1, 0, 0}, {0, 1, 0}, 8).source());
        bench.project.outfit.bandsUvSet = 2;
        const Scratch scratch;
        QCOMPARE(exportTo(bench.bake(), {scratch.path("out")}).bake.channels.firstUvSet, 3);
        const Workbench again(importFile(scratch.path("out/asset.glb")));
        Outfit outfit;
        readZoneBands(*again.canvas, 2, outfit);
        QVERIFY(outfit.faceZones == bench.project.outfit.faceZones);
        CHECK_REFUSED(readZoneBands(*again.canvas, 6, outfit), "no UV set 6");
    }

    static void exportsAMeshForEachLayerAndLodWithOneZoneATriangle()
    {
        Workbench bench = Workbench::ofSample("outfit");
        bench.project.bake.lods = 1;
        const Scratch scratch;
        const ExportManifest manifest = exportTo(bench.bake(), {scratch.path("out")});
        QCOMPARE(manifest.meshes.size(), 10);
        QCOMPARE(manifest.meshes[9].file, "outfit-jacket_lod1.glb");
        const ExportFolder folder(scratch.path("out"));
        QVERIFY(folder.manifest().bake.paint.outfit.masksFor(std::vector(5, true)) ==
                bench.project.outfit.masksFor(std::vector(5, true)));
        for (std::size_t index = 0; index < 4; ++index) {
            const Mesh mesh = folder.readMesh(index);
            const std::vector<std::uint8_t> zones = decodePaint(manifest.bake, mesh, folder.readTexels()).zones;
            QVERIFY(std::ranges::max(zones) > 0);
            mesh.forEachTriangle(
                [&](Index a, Index b, Index c) { QVERIFY(zones[a] == zones[b] && zones[a] == zones[c]); });
        }
    }

    static void garmentsFromOtherFilesFollowTheBodysSkeleton()
    {
        const Scratch scratch;
        const QString whole = repositoryFile("resources/samples/outfit.glb");
        for (const QString& name : QStringList{"Body", "Jacket"})
            QCOMPARE(runProgram("boneless", {"bake", whole, "--mesh", name, "--mode", "skeletal", "--name", name,
                                             "--out", scratch.path(name)})
                         .exitCode,
                     0);
        const QString project = scratch.path("dressed.boneless");
        QCOMPARE(runProgram("boneless", {"new", scratch.path("Body/Body.glb"), "--garment",
                                         scratch.path("Jacket/Jacket.glb"), "--find-zones", "--out", project})
                     .exitCode,
                 0);
        const auto posed = [&](QStringList arguments) {
            runProgram("boneless",
                       arguments << "--clip" << "wave" << "--time" << "0.7" << "--out" << scratch.path("pose.obj"));
            return cornersOfObj(readFile(scratch.path("pose.obj")));
        };
        const std::vector<Vec3> dressed = posed({"pose", project});
        CHECK_BELOW(shapeDistance(dressed, posed({"pose", whole, "--mesh", "Body", "--mesh", "Jacket"})), 1e-5);
        QVERIFY(posed({"pose", project, "--hide", "under Jacket"}).size() < dressed.size() - 1500);
        QVERIFY(runProgram("boneless", {"info", whole, "--garment", repositoryFile("resources/samples/banner.obj")})
                    .out.contains("banner"));
    }

    static void theSkeletalModeKeepsSkinsMorphsAndClips()
    {
        REQUIRE_SHARED_MODELS();
        for (const char* name : {"gltf/RobotExpressive.glb", "gltf/InterpolationTest.glb", "gltf/AnimatedMorphCube.glb",
                                 "fbx/Pistol_animated.fbx"}) {
            Workbench bench = banded(importFile(sharedModel(name)));
            bench.project.bake.mode = Mode::Skeletal;
            const Scratch scratch;
            exportTo(bench.bake(), {scratch.path("out")});
            const std::shared_ptr<const Source> again = importFile(scratch.path("out/asset.glb"));
            QCOMPARE(again->clips.size(), bench.source->clips.size());
            QCOMPARE(again->objects.size(), bench.source->objects.size());
            for (std::size_t clip = 0; clip < again->clips.size(); ++clip) {
                const double seconds = bench.source->clips[clip].frameTime(QString(name).endsWith("fbx") ? 3 : 3.4);
                QCOMPARE(again->clips[clip].name, bench.source->clips[clip].name);
                CHECK_BELOW(shapeDistance(poseOf(again, seconds, clip).positions,
                                          poseOf(bench.source, seconds, clip).positions),
                            1e-4 * bench.canvas->model().size());
            }
        }
    }
};
REGISTER_TEST(ZonesTest)

} // namespace
} // namespace boneless

#include "zones_test.moc"
