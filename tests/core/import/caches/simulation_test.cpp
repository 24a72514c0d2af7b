#include "core/export/meshes/glb_file.h"
#include "tests/support/simulations.h"
#include "tests/support/testing.h"

#include <QImage>

namespace boneless {
namespace {

class SimulationTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Source> withCache(const QString& model, const QString& cache)
    {
        ImportSettings settings;
        settings.model = model;
        settings.cache = cache;
        return importModel(settings);
    }

    static std::shared_ptr<const Source> withParticles(const QByteArray& mesh, const QByteArray& table,
                                                       ParticleBinding binding = ParticleBinding::Auto)
    {
        const Scratch scratch;
        ImportSettings settings;
        settings.model = scratch.write("mesh.obj", mesh);
        settings.particles = scratch.write("table.csv", table);
        settings.binding = binding;
        return importModel(settings);
    }

private Q_SLOTS:
    static void readsPc2AndMdd()
    {
        const Scratch scratch;
        const PointCache cache = tumblingBricks(3, 6);
        const QString mesh = scratch.write("bricks.obj", brickRowObj(3));
        for (const QString& file : {scratch.write("fall.PC2", pc2Of(cache)), scratch.write("fall.mdd", mddOf(cache))})
            CHECK_BELOW(shapeDistance(poseOf(withCache(mesh, file), 4 / 30.0).positions, cache.frame(4)), 1e-6);
        CHECK_REFUSED(withCache(mesh, scratch.write("short.pc2", pc2Of(cache).chopped(300))),
                      "after 4 of its 6 frames");
        CHECK_REFUSED(withCache(mesh, scratch.write("other.pc2", pc2Of(tumblingBricks(2, 6)))),
                      "has 16 points and the mesh has 24");
    }

    static void bindsTouchingPiecesOfAWeldedMesh()
    {
        const Scratch scratch;
        const QString cache = scratch.write("fall.pc2", pc2Of(tumblingBricks(4, 8)));
        const auto ordered = withCache(scratch.write("bricks.obj", brickRowObj(4)), cache);
        Mesh welded = Scene::prepare(ordered, {}).model->bound().mesh;
        const Grouping places = groupByPosition(welded.positions);
        welded.submeshes[0].indices = gathered(places.groupOf, welded.submeshes[0].indices);
        welded.gatherVertices(places.firstMembers);
        const auto matched = withCache(scratch.write("welded.glb", formatGlb(welded, {}, "bricks", {})), cache);

        const auto corners = [](const std::shared_ptr<const Source>& source) {
            return gathered(poseOf(source, 7 / 30.0).positions, source->objects[0].geometry->mesh.submeshes[0].indices);
        };
        CHECK_BELOW(largestGap(corners(matched), corners(ordered)), 1e-6);
    }

    static void keepsHardEdges()
    {
        const Scratch scratch;
        const auto source = withCache(scratch.write("brick.obj", brickRowObj(1)),
                                      scratch.write("fall.pc2", pc2Of(tumblingBricks(1, 6))));
        const Pose pose = poseOf(source, 5 / 30.0);
        source->objects[0].geometry->mesh.forEachTriangle([&](Index a, Index b, Index c) {
            CHECK_NEAR(pose.normals[a], (glm::normalize(glm::cross(pose.positions[b] - pose.positions[a],
                                                                   pose.positions[c] - pose.positions[a]))));
        });
    }

    static void readsObjSequences()
    {
        const Scratch scratch;
        for (int frame = 8; frame <= 11; ++frame)
            scratch.write(fill("seq/sheet_%1.obj", frame),
                          fill("v 0 0 %1\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", frame).toUtf8());
        for (const char* name : {"seq/sheet_8.obj", "seq/sheet_####.obj", "seq"})
            CHECK_NEAR(poseOf(importFile(scratch.path(name)), 2.5 / 30).positions[0], (0, 0, 10.5));
        QVERIFY(importFile(scratch.path("seq"))->materials.materials.at(0).twoSided);
        scratch.write("seq/sheet_12.obj", brickRowObj(1));
        QCOMPARE(bakeOf(importFile(scratch.path("seq")), {}).manifest.mode, Mode::Fluid);
    }

    static void readsObjAsPeopleKeepIt()
    {
        const Scratch scratch;
        const QByteArray clean = "v 0 0 0.5\nv 1.5 0 0\nv 0 1 0\nf 1 2 3\n";
        const std::vector<Vec3> expected{{0, 0, 0.5}, {1.5, 0, 0}, {0, 1, 0}};
        for (const QByteArray& text :
             {QByteArray("\xEF\xBB\xBF" + clean), QByteArray(clean).replace("\n", "\r\n"),
              QByteArray(clean).replace('.', ','), QByteArray(clean).replace(' ', '\t').toUpper(),
              QByteArray(clean).replace("f 1", "f 1 \\\n")})
            QCOMPARE(poseOf(importFile(scratch.write("моя 模型.OBJ", text)), 0).positions, expected);
        CHECK_REFUSED(importFile(scratch.write("bad.obj", clean + "f 1 2 4\n")), "line 5");
        CHECK_REFUSED(importFile(scratch.write("nan.obj", "v nan 0 0\n")), "not a number");
    }

    static void findsTexturesNamedByAnotherMachine()
    {
        const Scratch scratch;
        QImage(2, 2, QImage::Format_Mono).save(scratch.write("Textures/Red Wood.png", "-"));
        scratch.write("box.mtl",
                      "newmtl wood\nmap_Kd -s 1 1 1 C:\\Users\\art\\textures\\RED WOOD.PNG\nmap_Ke lost.png\n");
        const auto source = importFile(scratch.write("box.obj", "mtllib Box.MTL\nusemtl wood\n" + brickRowObj(1)));
        QCOMPARE(source->materials.materials[0].map(MapKind::BaseColor).image, 0);
        QCOMPARE(source->warnings.size(), 1);
    }

    static void readsTablesAsSpreadsheetsSaveThem()
    {
        const QByteArray triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        for (const char* table :
             {"frame,id,x,y,z,rx,ry,rz,scale\n0,1,0,0,0,0,0,0,1\n1,1,2.5,0,0,0,0,90,2\n",
              "\xEF\xBB\xBFSparks, take 2;;\r\n;;\r\nID;Frame;Pos X;Pos Y;Pos Z;Rot X;Rot Y;Rot "
              "Z;Scale\r\n1;1;2,5;0;0;0;0;90;2\r\n\r\n1;0;0;0;0;0;0;0;1\r\n",
              "FRAME,ID,X,Y,Z,QX,QY,QZ,QW,SX,SY,SZ\n0,a,0,0,0,0,0,0,1,1,1,1\n1,a,\"2,5\",0,0,0,0,1,1,2,2,2"})
            CHECK_NEAR(poseOf(withParticles(triangle, table), 1).positions[1], (2.5, 2, 0));
        CHECK_REFUSED(withParticles(triangle, "frame,id,x,y\n0,1,0,0\n"), "no column \"z\"");
        CHECK_REFUSED(withParticles(triangle, "frame,id,x,y,z\n0,1,0,5,0,0\n"), "Row 2");
        CHECK_REFUSED(withParticles(triangle, "frame,id,x,y,z\n0,1,0,0,0\n0,1,1,1,1\n"), "repeats particle 1");
    }

    static void particlesAppearAndVanishWithoutStreaking()
    {
        const auto source = withParticles(
            brickRowObj(1),
            "frame,id,x,y,z,rx,ry,rz\n0,1,0,0,0,0,0,0\n1,1,0,0,0,0,0,170\n2,2,50,0,0,0,0,0\n3,1,-90,0,0,0,0,0\n");
        BakeSettings settings;
        settings.mode = Mode::Rigid;
        const Bake bake = bakeOf(source, settings);
        const Player player = bake.player();
        const auto edgeOfPiece = [&](std::size_t piece, double frame) {
            Pose pose;
            player.pose(framesAt(bake.manifest.clips[0], frame / 30), Normals::None, pose);
            return Vec3(glm::distance(pose.positions[24 * piece], pose.positions[24 * piece + 1]), 0, 0);
        };
        for (const double frame : {0.0, 0.5, 1.0, 1.5, 3.0}) {
            CHECK_NEAR(edgeOfPiece(0, frame), (1, 0, 0));
            CHECK_NEAR(edgeOfPiece(1, frame), (0, 0, 0));
        }
        CHECK_NEAR(edgeOfPiece(0, 2.5), (0, 0, 0));
        CHECK_NEAR(edgeOfPiece(1, 2.5), (1, 0, 0));
    }

    static void bindsVerticesOrIslandsToTheNearestParticle()
    {
        const QByteArray table = "frame,id,x,y,z\n0,1,0.2,0,0\n0,2,1.2,0,0\n1,1,0.2,0,0\n1,2,1.2,7,0\n";
        QCOMPARE(Bounds::of(poseOf(withParticles(brickRowObj(1), table, ParticleBinding::Islands), 1).positions).max.y,
                 1.0F);
        QCOMPARE(Bounds::of(poseOf(withParticles(brickRowObj(1), table, ParticleBinding::Vertices), 1).positions).max.y,
                 8.0F);
    }

    static void holdsFiftyThousandPieces()
    {
        QString table = "frame,id,x,y,z\n";
        for (int row = 0; row < 100'000; ++row)
            table += fill("%1,%2,%3,%4,%1\n", row % 2, row / 2, row / 2 % 250, row / 500);
        BakeSettings settings;
        settings.mode = Mode::Rigid;
        const Bake bake = bakeOf(withParticles("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", table.toUtf8()), settings);
        QCOMPARE(bake.manifest.elements, 50'000U);
        CHECK_BELOW(bake.accuracy.maxError, 1e-3);
    }
};

REGISTER_TEST(SimulationTest)

} // namespace
} // namespace boneless

#include "simulation_test.moc"
