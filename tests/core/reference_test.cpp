#include "core/bake/search/budget_search.h"
#include "core/import/caches/cache_files.h"
#include "core/import/obj/obj_reader.h"
#include "tests/support/testing.h"

namespace boneless {
namespace {

/// Holds sources and bakes against poses that three.js, Blender, Maya and 3ds Max computed.
class ReferenceTest : public QObject {
    Q_OBJECT

    static std::vector<Vec3> pointsIn(const QString& file)
    {
        return readObjPoints("v " + readFile(sharedModel(file)).trimmed().replace("\n", "\nv "));
    }

    static Project simulation(const QString& mesh, const QString& cache)
    {
        Project project;
        project.import.model = sharedModel(mesh);
        project.import.cache = sharedModel(cache);
        return project;
    }

private Q_SLOTS:
    static void initTestCase() { REQUIRE_SHARED_MODELS(); }

    static void matchesReferencePoses_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QString& line :
             QString::fromUtf8(readFile(sharedModel("poses/index.tsv"))).trimmed().split(u'\n').mid(1))
            QTest::newRow(qPrintable(line.section(u'\t', 3))) << line.split(u'\t');
    }

    static void matchesReferencePoses()
    {
        QFETCH(const QStringList, row);
        const auto source = importFile(sharedModel(row[0]));
        const double seconds = row[2].toDouble();
        const std::vector<Vec3> expected = pointsIn(row[3]);
        BakeSettings settings;
        settings.clips = {row[1]};
        const std::shared_ptr<const Model> model = Scene::prepare(source, settings).model;
        const double allowed = 1e-3 * Bounds::of(expected).diagonal();
        CHECK_BELOW(shapeDistance(model->poseAt({0, seconds}).positions, expected), allowed);

        for (const Mode mode : {Mode::Auto, Mode::Relative}) {
            settings.mode = mode;
            const Bake bake = bakeOf(source, settings);
            Pose pose;
            bake.player().pose(framesAt(bake.manifest.clips[0], std::min(seconds, model->clips()[0].duration)),
                               Normals::None, pose);
            CHECK_BELOW(bake.accuracy.maxError, 1e-3 * model->size());
            CHECK_BELOW(shapeDistance(pose.positions, expected),
                        allowed + std::max(bake.accuracy.maxError, 1.5 * bake.accuracy.betweenFramesError));
        }
    }

    static void simulationsMatchTheirCaches()
    {
        for (const Project& project :
             {simulation("sims/flag.obj", "sims/flag.mdd"), simulation("sims/wall.obj", "sims/wall.pc2")}) {
            const PointCache cache = readCacheFile(project.import.cache, std::nullopt, 30).cache;
            CHECK_BELOW(shapeDistance(poseOf(importModel(project.import), 2).positions, cache.frame(60)), 1e-5);
        }
        // 3ds Max wrote frame 48, the ninth of the cache, in its own units with Z up.
        const auto box = importModel(
            simulation("ufbx/max_cache_box_7500_binary.fbx", "ufbx/max_cache_box_7500_binary_fpc/max_cache_box.pc2")
                .import);
        std::vector<Vec3> expected = readObjPoints(readFile(sharedModel("ufbx/max_cache_box_48.obj")));
        for (Vec3& point : expected)
            point = Vec3(transformPoint(box->rootTransform, DVec3(point)));
        CHECK_BELOW(shapeDistance(poseOf(box, 8 / 30.0).positions, expected), 1e-4 * Bounds::of(expected).diagonal());
    }

    static void wallBakesSmallAsRigidPieces()
    {
        Project project = simulation("sims/wall.obj", "sims/wall.pc2");
        project.bake.mode = Mode::Rigid;
        project.bake.size.kind = TextureSize::Kind::Tight;
        const Bake bake = bakeOf(importModel(project.import), project.bake);
        QCOMPARE(bake.manifest.elements, 144U);
        CHECK_BELOW(bake.accuracy.maxError, 1e-3);
        CHECK_BELOW(bake.manifest.textureBytes(), 210'000);
    }

    static void colladaPlaysLikeItsGltfTwin()
    {
        for (const QString& name : QStringList{"RiggedFigure", "BoxAnimated"}) {
            const Pose twin = poseOf(importFile(sharedModel("gltf/" + name + ".glb")), 1.25);
            CHECK_BELOW(shapeDistance(poseOf(importFile(sharedModel("collada/" + name + ".dae")), 1.25).positions,
                                      twin.positions),
                        2e-3);
        }
    }

    static void crossFadesStayCloseToSkeletalBlends_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("clips");
        QTest::newRow("Knight") << "gltf/Knight.glb" << QStringList{"Walking_A", "Running_A"};
        QTest::newRow("Fox") << "gltf/Fox.glb" << QStringList{"Walk", "Run"};
    }

    /// Half-way through the fade, at every pairing of eight phases. Prints the figures that docs/accuracy.md quotes.
    static void crossFadesStayCloseToSkeletalBlends()
    {
        QFETCH(const QString, file);
        QFETCH(const QStringList, clips);
        BakeSettings settings;
        settings.clips = clips;
        Progress progress;
        const Bake bake = bakeAsSet(Scene::prepare(importFile(sharedModel(file)), settings), "model", progress);
        const Model& model = *bake.scene.model;
        const Player player = bake.player();
        double worstPlace = 0;
        double worstEdge = 0;
        double worstPosed = 0;
        for (int pairing = 0; pairing < 64; ++pairing) {
            const int phase = pairing / 8;
            const Moment from{0, model.clips()[0].duration * phase / 8};
            const Moment to{1, model.clips()[1].duration * (pairing % 8) / 8};
            Pose skeletal;
            Pose baked;
            model.pose(model.blendedState(from, to, 0.5), Normals::None, skeletal);
            FrameBlend blend{framesAt(bake.manifest.clips[0], from.seconds),
                             framesAt(bake.manifest.clips[1], to.seconds), 0.5, true};
            player.crossFade(blend, Normals::None, baked);
            worstPosed = std::max(worstPosed, largestGap(skeletal.positions, baked.positions) / model.size());
            blend.isPosed = false;
            player.crossFade(blend, Normals::None, baked);
            worstPlace = std::max(worstPlace, largestGap(skeletal.positions, baked.positions) / model.size());
            bake.mesh.forEachTriangle([&](Index a, Index b, Index) {
                const float stretch = glm::distance(baked.positions[a], baked.positions[b]) -
                                      glm::distance(skeletal.positions[a], skeletal.positions[b]);
                worstEdge = std::max<double>(worstEdge, stretch / model.size());
            });
        }
        qInfo(
            "Of the model's size: posed vertices stray %.3f%%; in one pass they stray %.2f%%, and edges stretch %.2f%%",
            100 * worstPosed, 100 * worstPlace, 100 * worstEdge);
        CHECK_BELOW(worstPosed, 1e-3);
        CHECK_BELOW(worstPlace, 0.1);
        CHECK_BELOW(worstEdge, 0.03);
    }
};

REGISTER_TEST(ReferenceTest)

} // namespace
} // namespace boneless

#include "reference_test.moc"
