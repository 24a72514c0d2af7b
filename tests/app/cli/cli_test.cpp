#include "core/base/json.h"
#include "core/import/obj/obj_reader.h"
#include "tests/support/simulations.h"
#include "tests/support/testing.h"

namespace boneless {
namespace {

class CliTest : public QObject {
    Q_OBJECT

    static QString axolotl() { return repositoryFile("resources/samples/axolotl.glb"); }
    static ProgramResult run(const QStringList& arguments) { return runProgram("boneless", arguments); }
    static Json jsonFrom(const QStringList& arguments)
    {
        return parseJson(run(arguments + QStringList{"--json"}).out.toUtf8());
    }

private Q_SLOTS:
    static void bakesEverySampleAndReportsTheContractsFields()
    {
        const Scratch scratch;
        for (const QString& name : QStringList{"axolotl", "banner", "collapse"}) {
            const Json report = jsonFrom(
                {"bake", repositoryFile("resources/samples/" + name + ".boneless"), "--out", scratch.path(name)});
            for (const char* key :
                 {"vertices", "frames", "bones", "texture_bytes", "rms_error_mm", "between_frames_error_mm"})
                QVERIFY2(report.at(key).is_number(), key);
            QCOMPARE(report.at("encoding"), "packed");
            QCOMPARE(report.at("warnings"), Json::array());
            const Json info = jsonFrom({"info", repositoryFile("resources/samples/" + name + ".boneless")});
            QCOMPARE(!report.at("choice").get<std::string>().empty(), name == "axolotl");
            CHECK_BELOW(report.at("max_error_mm").get<double>(),
                        name == "axolotl" ? 1e-3 * info.at("size_mm").get<double>() : 0.2);
            QVERIFY(!info.at("advice").empty());
            const Json& texture = report.at("textures").at(0);
            QCOMPARE(report.at("texture_bytes"), 4 * texture.at("width").get<int>() * texture.at("height").get<int>());
            QVERIFY(QFileInfo::exists(scratch.path(name + u'/' + toText(texture.at("file").get<std::string>()))));
            QCOMPARE(run({"verify", scratch.path(name)}).exitCode, 0);
        }
    }

    static void verifiesEveryExportBeneathAFolder()
    {
        const Scratch scratch;
        const QString model = repositoryFile("resources/samples/axolotl.glb");
        run({"bake", model, "--mode", "skin", "--engine", "unity", "--engine", "godot", "--out", scratch.path("a")});
        QCOMPARE(run({"verify", scratch.path("a")}).exitCode, 0);
        QVERIFY(QFile::remove(scratch.path("a/axolotl/unity/axolotl.fbx")));
        const ProgramResult verdict = run({"verify", scratch.path("a")});
        QCOMPARE(verdict.exitCode, 3);
        QVERIFY(verdict.out.contains("unity/axolotl.fbx"));
        scratch.write("empty/note.txt", "");
        QCOMPARE(run({"verify", scratch.path("empty")}).exitCode, 1);
    }

    static void posesAnExportFromItsFilesAlone()
    {
        const Scratch scratch;
        const QString model = scratch.write("модель 1.GLB", readFile(axolotl()));
        QCOMPARE(run({"pose", model, "--clip", "Swim", "--time", "0.4", "--out", scratch.path("source.obj")}).exitCode,
                 0);
        QCOMPARE(run({"bake", model, "--out", scratch.path("out")}).exitCode, 0);
        QFile::remove(model);
        QCOMPARE(run({"pose", scratch.path("out"), "--clip", "1", "--time", "0.4", "--out", scratch.path("baked.obj")})
                     .exitCode,
                 0);
        CHECK_BELOW(largestGap(readObjPoints(readFile(scratch.path("source.obj"))),
                               readObjPoints(readFile(scratch.path("baked.obj")))),
                    2e-4);
    }

    static void projectsHoldOptionsAndFlagsOverrideThem()
    {
        const Scratch scratch;
        const QString project = scratch.path("a.boneless");
        QCOMPARE(run({"new",    axolotl(),       "--out",  project,    "--mode",    "absolute", "--encoding",
                      "half",   "--mesh",        "face",   "--rename", "Swim=Dash", "--split",  "Nod=Idle:10-19",
                      "--loop", "Nod=ping-pong", "--clip", "Nod",      "--clip",    "Dash"})
                     .exitCode,
                 0);
        QCOMPARE(run({"new", axolotl(), "--out", project}).exitCode, 1);
        const Json report = jsonFrom({"bake", project, "--out", scratch.path("out"), "--encoding", "float"});
        QCOMPARE(report.at("mode"), "absolute");
        QCOMPARE(report.at("encoding"), "float");
        QCOMPARE(report.at("frames"), 10 + 25);
        QCOMPARE(report.at("clips").at(0).at("loop"), "ping-pong");
        QCOMPARE(report.at("clips").at(1).at("name"), "Dash");
        QVERIFY(report.at("vertices") < jsonFrom({"info", axolotl()}).at("vertices"));
    }

    static void infoForetellsTheBake()
    {
        const Scratch scratch;
        const Json info = jsonFrom({"info", axolotl(), "--size", "tight"});
        QCOMPARE(info.at("modes").size(), 4U);
        for (const Json& cost : info.at("modes"))
            QCOMPARE(jsonFrom({"bake", axolotl(), "--size", "tight", "--mode",
                               toText(cost.at("mode").get<std::string>()), "--out", scratch.path("out")})
                         .at("texture_bytes"),
                     cost.at("texture_bytes"));
    }

    static void overridesScaleAndUpAxis()
    {
        const Scratch scratch;
        run({"pose", scratch.write("t.obj", "v 0 0 1\nv 0 1 0\nv 1 0 0\nf 1 2 3\n"), "--scale", "2", "--up", "z",
             "--out", scratch.path("p.obj")});
        CHECK_BELOW(largestGap(readObjPoints(readFile(scratch.path("p.obj"))),
                               std::vector<Vec3>{{0, 2, 0}, {0, 0, -2}, {2, 0, 0}}),
                    1e-6);
    }

    static void nestsSeveralInputsAndListsTheirFiles()
    {
        const Scratch scratch;
        const QString brick = scratch.write("a brick.obj", brickRowObj(1));
        QCOMPARE(jsonFrom({"bake", axolotl(), brick, "--out", scratch.path("out"), "--depfile", scratch.path("deps.d")})
                     .size(),
                 2U);
        QVERIFY(QFileInfo::exists(scratch.path("out/a brick/generic/a brick.glb")));
        QVERIFY(readFile(scratch.path("deps.d")).endsWith("a\\ brick.obj\n"));
    }

    static void namesTheFileAndTheCauseInOneLine()
    {
        const Scratch scratch;
        const std::map<QString, QString> causes{
            {scratch.path("missing.glb"), "does not exist"},
            {scratch.write("empty.fbx", ""), "is empty"},
            {scratch.write("cut.glb", readFile(axolotl()).left(9000)), "ends too early"},
            {scratch.write("cut.fbx", "Kaydara FBX Binary  "), "ends too early"},
            {scratch.write("cut.dae", "<COLLADA><asset"), "damaged"},
            {scratch.write("notes.xyzzy", "hello"), "glTF, FBX or OBJ"}};
        for (const auto& [path, cause] : causes) {
            const ProgramResult result = run({"bake", path, "--out", scratch.path("out")});
            QCOMPARE(result.exitCode, 1);
            QVERIFY2(result.err.count(u'\n') == 1 && result.err.contains(path) && result.err.contains(cause),
                     qPrintable(result.err));
        }
        QVERIFY(!QFileInfo::exists(scratch.path("out")));
    }

    static void exitsWithTheContractsCodes()
    {
        const Scratch scratch;
        QCOMPARE(run({"bake", "--help"}).exitCode, 0);
        for (const QStringList& wrong : QList<QStringList>{{},
                                                           {"bake"},
                                                           {"bake", "a.glb", "--mode", "fast"},
                                                           {"bake", "a.glb", "--step", "0"},
                                                           {"pose", "a.glb"}})
            QCOMPARE(run(wrong).exitCode, 2);
        const QString model = scratch.write("a.glb", readFile(axolotl()));
        QCOMPARE(run({"bake", model, "--out", scratch.path(""), "--force"}).exitCode, 1);
        QCOMPARE(run({"bake", model, "--out", scratch.path("out"), "--step", "4", "--max-error", "1mm"}).exitCode, 3);
        scratch.write("a.glb", "changed");
        const ProgramResult verdict = run({"verify", scratch.path("out"), "--json"});
        QCOMPARE(verdict.exitCode, 3);
        QVERIFY(verdict.out.contains("source_changed"));
    }

    static void warnsOfFlagsThatDoNothingOrLoseSomething()
    {
        const Scratch scratch;
        const QString outfit = repositoryFile("resources/samples/outfit.glb");
        const std::map<QString, QStringList> warnings{
            {"no use for --bones, --weights",
             {"bake", axolotl(), "--mode", "relative", "--bones", "4", "--weights", "2"}},
            {"no zones to write", {"bake", axolotl(), "--mode", "skin", "--zone-bands", "2"}},
            {"As parts, the error", {"bake", axolotl(), "--mode", "parts", "--weights", "1"}},
            {"curves rather than frames", {"bake", axolotl(), "--mode", "parts", "--step", "2"}},
            {"never fires", {"bake", axolotl(), "--mode", "parts", "--event", "late@99"}},
            {"\"Nope\", which the model lacks", {"new", outfit, "--layer", "Shirt,Nope"}},
            {"no bone \"Nope\"", {"new", outfit, "--socket", "Nope"}}};
        int count = 0;
        for (const auto& [warning, arguments] : warnings) {
            const ProgramResult result =
                run(arguments + QStringList{"--out", scratch.path(fill("%1.boneless", ++count))});
            QVERIFY2(result.exitCode == 0 && result.err.contains(warning), qPrintable(warning + ": " + result.err));
        }
    }

    static void writesNothingOverAnExportsOwnFiles()
    {
        const Scratch scratch;
        const QStringList bake{"bake", axolotl(), "--mode", "skin", "--out", scratch.path("out")};
        QCOMPARE(run(bake).exitCode, 0);
        const std::map<QString, QByteArray> before = contentsOf(scratch.path("out"));
        QCOMPARE(run({"pose", scratch.path("out"), "--out", scratch.path("out/axolotl.glb")}).exitCode, 1);
        QCOMPARE(run(bake + QStringList{"--depfile", scratch.path("out/axolotl.boneless.json")}).exitCode, 1);
        QVERIFY(contentsOf(scratch.path("out")) == before);
    }

    static void saysWhenANamesakeStandsInForAMissingModel()
    {
        const Scratch scratch;
        const QString model = scratch.write("art/brick.obj", brickRowObj(1));
        QCOMPARE(run({"new", model, "--out", scratch.path("a.boneless")}).exitCode, 0);
        QVERIFY(QFile::rename(model, scratch.path("brick.obj")));
        QVERIFY(run({"info", scratch.path("a.boneless")}).err.contains("art/brick.obj is missing"));
    }

    static void theEditorRunsWithoutAGpu()
    {
        constexpr int stoppedByTimeout = 124;
        const QString editor = QCoreApplication::applicationDirPath() + "/boneless-editor";
        QCOMPARE(runProgram("timeout", {"3", editor, "-platform", "offscreen", axolotl()}).exitCode, stoppedByTimeout);
    }

    static void aFullDiskLosesNothing()
    {
        const Scratch scratch;
        run({"bake", axolotl(), "--out", scratch.path("out")});
        const std::map<QString, QByteArray> before = contentsOf(scratch.path("out"));
        const ProgramResult result =
            runProgram("sh", {"-c", R"(ulimit -f 200; exec "$0" bake "$1" --out "$2" --mode relative)",
                              QCoreApplication::applicationDirPath() + "/boneless", axolotl(), scratch.path("out")});
        QCOMPARE(result.exitCode, 1);
        QVERIFY(!before.empty() && contentsOf(scratch.path("out")) == before);
    }
};

REGISTER_TEST(CliTest)

} // namespace
} // namespace boneless

#include "cli_test.moc"
