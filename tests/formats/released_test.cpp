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

    /// The shard of version 1, with a part that slides 1 m along Z and a zone on its one triangle.
    static void opensVersionTwoProjectsAndExports()
    {
        Warnings warnings;
        const Project project = openProject(repositoryFile("tests/formats/v2/shard.boneless"), warnings);
        const QString folder = repositoryFile("tests/formats/v2/stacked");
        PoseRequest request{.clip = "fly", .seconds = 1, .parameters = {{"push", 1}}};
        const std::vector<Vec3> expected{{2.5, 0, 1}, {2.5, 2, 1}, {0.5, 0, 1}};
        CHECK_BELOW(
            largestGap(readObjPoints(poseOfSource(project, {importModel(project.import), {}}, request, warnings)),
                       expected),
            1e-5);
        CHECK_BELOW(largestGap(readObjPoints(poseOfExport(folder, request)), expected), 1e-3);
        QVERIFY(warnings.isEmpty() && project.bake.maxReads == 20 && verifyExport(folder).faults.empty());
        request.hiddenZones << "3";
        QVERIFY(!poseOfExport(folder, request).contains("\nf "));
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
