#include "core/base/platform/platform.h"
#include "core/export/verify/verify.h"
#include "tests/support/random_rig.h"
#include "tests/support/testing.h"

#include <QSysInfo>

namespace boneless {
namespace {

class PlatformTest : public QObject {
    Q_OBJECT

    static bool isWindows() { return QSysInfo::productType() == "windows"; }

private Q_SLOTS:
    static void takesAndPrintsLongPathsInAnyScript()
    {
        const Scratch scratch;
        const QString folder = QString("Ünïcødé 日本語 папка 🦊/").repeated(14);
        QVERIFY(folder.size() > 260);
        const QString model =
            scratch.write(folder + "狐.glb", readFile(repositoryFile("resources/samples/pistol.glb")));
        const QString out = scratch.path(folder + "出力");
        const ProgramResult baked = runProgram("boneless", {"bake", model, "--out", out, "--engine", "godot"});
        QVERIFY2(baked.exitCode == 0, qPrintable(baked.err));
        QVERIFY(QFileInfo::exists(out + "/狐.tscn") && verifyExport(out).faults.empty());
        QVERIFY(runProgram("boneless", {"info", scratch.path("犬🐕.glb")}).err.contains("犬🐕.glb"));
    }

    static void namesNoFileAfterADevice()
    {
        for (const QString name : {"CON", "aux.left", "Com1"}) {
            const Scratch scratch;
            Project project;
            project.name = name;
            QVERIFY(!project.assetName().startsWith(name + u'.') && project.assetName() != name);
            exportTo(bakeOf(randomRig({}), {}, project.assetName()), {scratch.path("out")});
            QVERIFY(verifyExport(scratch.path("out")).faults.empty());
        }
    }

    static void keepsAnExportWholeWhileAnEngineHoldsAFileOpen()
    {
        const Scratch scratch;
        exportTo(bakeOf(randomRig({}), {}), {scratch.path("out")});
        const std::map<QString, QByteArray> before = contentsOf(scratch.path("out"));
        const Bake other = bakeOf(randomRig({.seed = 2}), {});
        QFile held(scratch.path("out/asset_motion.png"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        if (isWindows()) {
            CHECK_REFUSED(exportTo(other, {scratch.path("out")}), "another program has it open");
            QVERIFY(contentsOf(scratch.path("out")) == before);
            held.close();
        }
        exportTo(other, {scratch.path("out")});
        QVERIFY(contentsOf(scratch.path("out")) != before && verifyExport(scratch.path("out")).faults.empty());
    }

    static void findsTheNewestBlenderAmongTheProgramFiles()
    {
        if (!isWindows())
            QSKIP("Only Windows keeps a folder for each version");
        const Scratch scratch;
        for (const QString version : {"3.6", "4.10", "4.2"})
            scratch.write("Blender Foundation/Blender " + version + "/blender.exe", "");
        qputenv("ProgramFiles", scratch.path("").toLocal8Bit());
        QVERIFY(platform::usualBlenders().front().endsWith("Blender 4.10/blender.exe"));
    }
};
REGISTER_TEST(PlatformTest)

} // namespace
} // namespace boneless

#include "platform_test.moc"
