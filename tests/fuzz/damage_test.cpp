#include "core/import/external/source_archive.h"
#include "core/project/project_file.h"
#include "tests/fuzz/targets.h"
#include "tests/support/random_rig.h"
#include "tests/support/simulations.h"
#include "tests/support/testing.h"

#include <QProcess>

#include <random>

namespace boneless {
namespace {

/// Anything but an Error, a crash included, fails these.
class DamageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void survivesTruncationAndFlippedBytes_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("bytes");
        const Scratch scratch;
        const auto rig = randomRig({.triangles = 6, .frames = 3});
        exportTo(bakeOf(rig, {}), {scratch.path("out")});
        QTest::newRow("glb") << "gltf" << readFile(scratch.path("out/asset.glb"));
        QTest::newRow("manifest") << "manifest" << readFile(scratch.path("out/asset.boneless.json"));
        QTest::newRow("archive") << "archive" << writeSourceArchive(*rig);
        QTest::newRow("obj") << "obj" << brickRowObj(2);
        QTest::newRow("mtl") << "mtl" << readFile(repositoryFile("resources/samples/banner.mtl"));
        QTest::newRow("ply")
            << "ply"
            << QByteArray(
                   "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
                   "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 "
                   "2\n");
        QCOMPARE(QProcess::execute("/usr/bin/python3",
                                   {"-B", repositoryFile("tests/cases/alembic_files.py"), scratch.path("")}),
                 0);
        for (const QString& name : QStringList{"scene", "painted", "rising"})
            QTest::newRow(qPrintable(name)) << "alembic" << readFile(scratch.path(name + ".abc"));
        QTest::newRow("pc2") << "cache" << pc2Of(tumblingBricks(1, 2));
        QTest::newRow("mdd") << "cache" << mddOf(tumblingBricks(1, 2));
        QTest::newRow("csv") << "particles"
                             << QByteArray("frame;id;x;y;z;scale\n0;1;0;0,5;0;1\n1;1;2;0;0;2\n1;2;0;0;3;1\n");
        QTest::newRow("project") << "project" << readFile(repositoryFile("resources/samples/axolotl.boneless"));
        for (const char* file : {"ufbx/maya_blend_inbetween_7500_binary.fbx",
                                 "ufbx/maya_transformed_skin_7700_ascii.fbx", "gltf/RiggedFigure.glb"}) {
            if (hasSharedModels())
                QTest::newRow(file) << (lowerSuffix(file) == "fbx" ? "fbx" : "gltf") << readFile(sharedModel(file));
        }
    }

    static void survivesTruncationAndFlippedBytes()
    {
        QFETCH(const QString, target);
        QFETCH(const QByteArray, bytes);
        QVERIFY(runFuzzTarget(target.toStdString(), bytes));
        std::mt19937 random(7);
        int refused = 0;
        for (int trial = 0; trial < 150; ++trial) {
            QByteArray flipped = bytes;
            flipped[random() % bytes.size()] = static_cast<char>(random());
            refused += runFuzzTarget(target.toStdString(), flipped) ? 0 : 1;
            refused += runFuzzTarget(target.toStdString(), bytes.left(bytes.size() * trial / 150)) ? 0 : 1;
        }
        QVERIFY(refused > 0);
    }

    static void refusesTheKeptInputs()
    {
        for (const auto& [path, bytes] : contentsOf(repositoryFile("tests/fuzz/inputs")))
            QVERIFY2(!runFuzzTarget(path.section(u'/', 0, 0).toStdString(), bytes), qPrintable(path));
    }
};

REGISTER_TEST(DamageTest)

} // namespace
} // namespace boneless

#include "damage_test.moc"
