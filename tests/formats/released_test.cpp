#include "core/export/verify.h"
#include "core/import/obj_reader.h"
#include "tests/support/testing.h"

namespace boneless {
namespace {

/// The files beside this one are as their format version wrote them, and are never written again.
class ReleasedTest : public QObject {
    Q_OBJECT

    static double distanceFromLanding(const QByteArray& obj)
    {
        return largestGap(readObjPoints(obj), std::vector<Vec3>{{2.5, 0, 0}, {2.5, 2, 0}, {0.5, 0, 0}});
    }

private Q_SLOTS:
    static void opensVersionOneProjects()
    {
        Warnings warnings;
        const Project project = openProject(repositoryFile("tests/formats/v1/shard.boneless"), warnings);
        QCOMPARE(warnings, QStringList());
        QCOMPARE(project.bake.sockets.size(), 1U);
        QCOMPARE(project.bake.clipEdits.at(0).events.at(0).name, "land");
        CHECK_BELOW(distanceFromLanding(poseOfSource(project, {importModel(project.import), {}}, {"fly", 1}, warnings)),
                    1e-5);
    }

    static void playsAndVerifiesVersionOneExports()
    {
        for (const QString& mode : QStringList{"rigid", "relative"}) {
            const QString folder = repositoryFile("tests/formats/v1/" + mode);
            CHECK_BELOW(distanceFromLanding(poseOfExport(folder, {"fly", 1})), 1e-3);
            QVERIFY(verifyExport(folder).faults.empty());
        }
    }
};

REGISTER_TEST(ReleasedTest)

} // namespace
} // namespace boneless

#include "released_test.moc"
