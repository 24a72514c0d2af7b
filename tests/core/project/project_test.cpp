#include "core/project/project_file.h"
#include "tests/support/testing.h"

namespace boneless {
namespace {

class ProjectTest : public QObject {
    Q_OBJECT

    static Project parse(const QByteArray& members, Warnings& warnings)
    {
        return parseProject(R"({"format": "boneless-project", "version": 1, "source": {"model": "art\\fox.glb"})" +
                                members + "}",
                            "/game", warnings);
    }

private Q_SLOTS:
    static void keepsEverySettingAndMovesWithItsFolder()
    {
        const auto projectIn = [](const QString& folder) {
            Project project;
            project.name = "Лиса \"1\"";
            project.import = {folder + "/fox.glb",
                              folder + "/sim/fox.pc2",
                              24,
                              false,
                              {folder + "/coat.glb"},
                              {folder + "/run.fbx"},
                              folder + "/dust.csv",
                              ParticleBinding::Islands,
                              {"body"},
                              0.01,
                              UpAxis::Z};
            project.bake = {Mode::Rigid,
                            Encoding::Half,
                            Normals::Tangent,
                            Components::Matrix,
                            2,
                            {TextureSize::Kind::Manual, 64, 32},
                            4096,
                            3,
                            Tolerance{0.1, true},
                            12.5,
                            {1, 20, 0.5},
                            LoopMode::PingPong,
                            true,
                            true,
                            2,
                            {"walk"}};
            project.bake.clipEdits = {{"Take", "walk", true, {2, 3, 4}, LoopMode::Once, false, {{"step", 0.25}}}};
            project.bake.sockets = {{"hand", Socket::Kind::Bone, "wrist"},
                                    {"brick", Socket::Kind::Piece, {}, 7},
                                    {"tip", Socket::Kind::Point, {}, 0, {0.1, 2, 3}}};
            project.bake.bones = 32;
            project.sharesMotionWith = {folder + "/cub.glb", folder + "/wolf.boneless"};
            project.output = {{Engine::Three, Engine::Generic}, Compression::Small, true, folder + "/out"};
            return project;
        };
        Warnings warnings;
        QVERIFY(parseProject(formatProject(projectIn("/old/art"), "/old"), "/new", warnings) == projectIn("/new/art"));
        QCOMPARE(warnings, Warnings());
    }

    static void splittingAClipKeepsItsSettingsAndDealsOutItsEvents()
    {
        const std::vector<Clip> source{{"walk", 0, 2, 10, {}}};
        BakeSettings settings{.clipEdits = {{.source = "walk",
                                             .range = {.step = 2},
                                             .loop = LoopMode::Once,
                                             .events = {{"left", 0.5}, {"right", 1.5}}}}};
        splitClip(settings, source, "walk", 1);
        const std::vector<ClipChoice> halves = chosenClips(source, settings);
        QCOMPARE(halves.size(), 2U);
        QVERIFY(halves[0].range == (FrameRange{0, 11, 2}) && halves[1].range == (FrameRange{10, 11, 2}));
        QVERIFY(halves[0].events == (std::vector<ClipEvent>{{"left", 0.5}}));
        QVERIFY(halves[1].events == (std::vector<ClipEvent>{{"right", 0.5}}) && halves[1].loop == LoopMode::Once);
        splitClip(settings, source, halves[1].name, 0.3);
        QCOMPARE(chosenClips(source, settings).at(2).range.start, 13);
        CHECK_REFUSED(splitClip(settings, source, halves[0].name, 1), "Move the playhead");
    }

    static void readsWhatAPersonTypes()
    {
        Warnings warnings;
        const Project project = parse(
            ",\r\n// Sharper.\r\n\"bake\": {\"mode\": \"Skin\", \"max_error\": \"0,2 cm\", \"encodng\": \"half\"}",
            warnings);
        QCOMPARE(project.import.model, "/game/art/fox.glb");
        QCOMPARE(project.bake.mode, Mode::Skin);
        QVERIFY(project.bake.maxError == Tolerance{2});
        QVERIFY(warnings.value(0).text.contains("bake.encodng"));
    }

    static void namesWhatIsWrong()
    {
        Warnings warnings;
        CHECK_REFUSED(parse(R"(, "bake": {"weights": 9})", warnings), "\"bake.weights\" must be a number from 1 to 8");
        CHECK_REFUSED(parse(R"(, "bake": {"mode": "fast"})", warnings), "one of auto, absolute");
        CHECK_REFUSED(parse(",\n\n]", warnings), "line 3");
        CHECK_REFUSED(parseProject(R"({"format": "boneless-project", "version": 99})", {}, warnings), "newer");
    }
};

REGISTER_TEST(ProjectTest)

} // namespace
} // namespace boneless

#include "project_test.moc"
