#include "core/export/folder/export_folder.h"
#include "core/export/verify/verify.h"
#include "tests/support/props.h"
#include "tests/support/random_rig.h"

#include <QRegularExpression>

namespace boneless {
namespace {

class EngineFilesTest : public QObject {
    Q_OBJECT

    static constexpr std::array targets{Engine::Unity, Engine::Unreal, Engine::Godot, Engine::Three};

    static void checkInBlender(const Bake& bake)
    {
        const Scratch scratch;
        const ExportManifest manifest = exportTo(bake, {scratch.path("out"), Engine::Unity});
        const ProgramResult result =
            runProgram("blender", {"--background", "--factory-startup", "--python-exit-code", "1", "--python",
                                   repositoryFile("tests/runtimes/unity/read_fbx.py"), "--",
                                   scratch.path("out/" + manifest.meshes[0].file), scratch.path("read.json")});
        QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        const nlohmann::json corners = nlohmann::json::parse(readFile(scratch.path("read.json")).toStdString());
        const auto yUp = [](const nlohmann::json& v) {
            return Vec3(v[0].get<float>(), v[2].get<float>(), -v[1].get<float>());
        };
        const Mesh& mesh = bake.mesh;
        std::size_t index = 0;
        const std::vector<int> objects = bake.objectNumbers();
        for (const Submesh& submesh : mesh.submeshes) {
            for (const Index vertex : submesh.indices) {
                if (!bake.layers.empty() && bake.layers[vertex] != 0)
                    continue;
                const nlohmann::json& corner = corners.at(index++);
                CHECK_BELOW(glm::distance(yUp(corner["position"]), mesh.positions[vertex]),
                            1e-5 * bake.scene.model->size());
                CHECK_BELOW(glm::distance(yUp(corner["normal"]), mesh.normals[vertex]), 0.02);
                QCOMPARE(corner["uvs"].size(), mesh.uvSets.size() + (bake.manifest.objectUvSet() ? 1 : 0));
                if (bake.manifest.objectUvSet())
                    QCOMPARE(corner["uvs"].back()[0].get<float>(), objects[vertex]);
                for (std::size_t set = 0; set < mesh.uvSets.size(); ++set)
                    CHECK_BELOW(
                        glm::distance(Vec2(corner["uvs"][set][0].get<float>(), 1 - corner["uvs"][set][1].get<float>()),
                                      mesh.uvSets[set][vertex]),
                        1e-6);
                for (int channel = 0; channel < 4 && !mesh.colors.empty(); ++channel)
                    CHECK_BELOW(std::abs(corner["color"][channel].get<float>() - mesh.colors[vertex][channel]), 1e-6);
                if (submesh.material >= 0)
                    QCOMPARE(QString::fromStdString(corner["material"]),
                             bake.materials().materials[submesh.material].name);
            }
        }
        QCOMPARE(index, corners.size());
    }

private Q_SLOTS:
    static void blenderReadsEveryChannelOfTheFbx()
    {
        for (const char* sample : {"pistol", "arm", "tree", "outfit"})
            checkInBlender(Workbench::ofSample(sample).bake());
        checkInBlender(bakeOf(randomRig({.bones = 9, .influences = 6}), {.mode = Mode::Skin}));
    }

    static void everyTargetVerifiesAndPosesAlike()
    {
        const Scratch scratch;
        const Bake bake = Workbench::ofSample("pistol").bake();
        exportTo(bake, {scratch.path("generic")});
        const PoseRequest request{.clip = "fire", .seconds = 0.05};
        for (const Engine engine : targets) {
            const QString folder = scratch.path(nameOf(engine));
            for (const QString& file : exportTo(bake, {folder, engine}).files)
                QVERIFY2(
                    file.endsWith(".png") || file.endsWith(".glb") || file.endsWith(".fbx") ||
                        !QString(readFile(folder + u'/' + file)).contains(QRegularExpression("\\{\\{[A-Z_]+\\}\\}")),
                    qPrintable(file));
            QVERIFY(verifyExport(folder).faults.empty());
            CHECK_BELOW(largestGap(cornersOfObj(poseOfExport(folder, request)),
                                   cornersOfObj(poseOfExport(scratch.path("generic"), request))),
                        1e-6);
        }
    }

    static void twoExportsShareAFolderWithoutClashing()
    {
        for (const Engine engine : targets) {
            const Scratch scratch;
            const QStringList first = exportTo(bakeOf(randomRig({}), {}, "crab"), {scratch.path("out"), engine}).files;
            const auto before = contentsOf(scratch.path("out"));
            for (const QString& file :
                 exportTo(bakeOf(randomRig({.seed = 2}), {}, "gull"), {scratch.path("out"), engine}).files)
                QVERIFY2(!first.contains(file) && !readFile(scratch.path("out/" + file)).contains("crab"),
                         qPrintable(file));
            for (const auto& [file, bytes] : before)
                QCOMPARE(readFile(scratch.path("out/" + file)), bytes);
        }
    }

    static void keepsWhatGodotAndTheUserHaveEdited()
    {
        const Scratch scratch;
        const Bake bake = bakeOf(randomRig({}), {});
        exportTo(bake, {scratch.path("out"), Engine::Godot});
        const QStringList edited = QDir(scratch.path("out")).entryList({"*.tres", "*.tscn", "*.import"});
        QCOMPARE(edited.size(), 4);
        for (const QString& file : edited)
            scratch.write("out/" + file, "edited");
        exportTo(bake, {scratch.path("out"), Engine::Godot});
        for (const QString& file : edited)
            QCOMPARE(readFile(scratch.path("out/" + file)), "edited");
    }
};

REGISTER_TEST(EngineFilesTest)

} // namespace
} // namespace boneless

#include "engine_files_test.moc"
