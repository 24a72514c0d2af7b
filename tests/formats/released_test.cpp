#include "core/export/verify/verify.h"
#include "core/import/obj/obj_reader.h"
#include "tests/support/props.h"

namespace boneless {
namespace {

/// The files beside this one are as their format version wrote them, and are never written again.
class ReleasedTest : public QObject {
    Q_OBJECT

    static double distanceFromLanding(const QByteArray& obj)
    {
        return largestGap(readObjPoints(obj), std::vector<Vec3>{{2.5, 0, 0}, {2.5, 2, 0}, {0.5, 0, 0}});
    }

    static QString wormFile(const QString& name) { return repositoryFile("tests/formats/v2/worm/" + name); }

private Q_SLOTS:
    static void opensVersionOneProjects()
    {
        Warnings warnings;
        const Project project = openProject(repositoryFile("tests/formats/v1/shard.boneless"), warnings);
        QCOMPARE(warnings, Warnings());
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

    static void playsEveryKindOfExportAsItsReleaseDid_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"four-weights", "eight-weights", "influence-table", "corrections", "zones", "skeletal",
                                 "absolute", "parts"})
            QTest::newRow(kind) << kind;
    }

    /// Between them, the exports have every encoding and every engine.
    static void playsEveryKindOfExportAsItsReleaseDid()
    {
        QFETCH(const QString, kind);
        const Verdict verdict = verifyExport(wormFile(kind));
        QVERIFY(verdict.faults.empty() && verdict.warnings.isEmpty());

        std::map<QString, PoseRequest> requests{{"bow", {"bow", 0.15}}, {"crawl", {"crawl", 0.27}}};
        if (kind == "zones" || kind == "skeletal")
            requests["hidden"] = {.clip = "bow", .seconds = 0.15, .hiddenZones = {"1"}};
        Warnings warnings;
        const Project project = openProject(wormFile(kind + ".boneless"), warnings);
        QCOMPARE(warnings, Warnings());
        const Scratch scratch;
        Progress progress;
        exportBake(project, bakeProject(project, {importModel(project.import), {}}, progress), {scratch.path("anew")},
                   progress);
        for (const auto& [name, request] : requests) {
            const std::vector<Vec3> released = cornersOfObj(readFile(wormFile(fill("poses/%1-%2.obj", kind, name))));
            CHECK_BELOW(largestGap(cornersOfObj(poseOfExport(wormFile(kind), request)), released), 1e-6);
            CHECK_BELOW(shapeDistance(cornersOfObj(poseOfExport(scratch.path("anew"), request)), released), 2e-3);
        }
    }

    static void opensVersionThreeProjectsAndExports()
    {
        const std::vector<std::tuple<QString, QString, PoseRequest>> poses{
            {"crowd",
             "blended",
             {.clip = "bow", .seconds = 0.15, .mixes = {{"crawl", 0.2, 0.5, "b4"}, {"crawl", 0.1, 0.7, {}, true}}}},
            {"crowd", "far", {.clip = "5", .seconds = 0.27, .shown = {"worm", "sock"}, .lod = 1}},
            {"sets", "playing", {.seconds = 0.15}},
            {"knots", "landed", {.seconds = 0.38}},
            {"fluid", "rising", {.seconds = 0.04}},
            {"sprites", "flying", {.seconds = 0.04}}};
        for (const auto& [kind, name, request] : poses) {
            const QString folder = repositoryFile("tests/formats/v3/" + kind);
            const std::vector<Vec3> released =
                cornersOfObj(readFile(repositoryFile(fill("tests/formats/v3/poses/%1-%2.obj", kind, name))));
            QVERIFY(verifyExport(folder).faults.empty());
            CHECK_BELOW(largestGap(cornersOfObj(poseOfExport(folder, request)), released), 1e-6);
            Warnings warnings;
            const Project project = openProject(folder + ".boneless", warnings);
            QCOMPARE(warnings, Warnings());
            if (request.lod > 0)
                continue;
            const Scratch scratch;
            Progress progress;
            exportBake(project, bakeProject(project, {importModel(project.import), {}}, progress),
                       {scratch.path("anew")}, progress);
            CHECK_BELOW(shapeDistance(cornersOfObj(poseOfExport(scratch.path("anew"), request)), released), 2e-3);
        }
    }
};

REGISTER_TEST(ReleasedTest)

} // namespace
} // namespace boneless

#include "released_test.moc"
