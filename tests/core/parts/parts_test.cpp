#include "core/export/folder/export_folder.h"
#include "core/export/verify/verify.h"
#include "core/parts/rig_edits.h"
#include "core/parts/snapping.h"
#include "core/project/project_file.h"
#include "tests/support/props.h"
#include "tests/support/random_rig.h"

#include <QRegularExpression>

#include <random>
#include <ranges>

namespace boneless {
namespace {

class PartsTest : public QObject {
    Q_OBJECT

    static Workbench chest()
    {
        Workbench bench(PropBuilder()
                            .object("base")
                            .box({0, 0, 0}, {1, 0.5, 2})
                            .object("lid")
                            .box({0, 0.5, 0}, {1, 0.625, 2})
                            .source());
        bench.addTurningPart("lid", 0, {0, 0.5, 0}, 90, "open");
        bench.giveObject(1, "lid");
        return bench;
    }

    static float valueOf(const Driver& driver, const DriverInputs& inputs, float phase = 0)
    {
        const std::vector<Parameter> parameters{{"a", 0, 10, 2}};
        return DriverState(driver, parameters, inputs, 2).valueAt(phase);
    }

private Q_SLOTS:
    static void startsAPivotAtItsObjectsOwnOrigin()
    {
        Source source = *PropBuilder()
                             .object("base")
                             .box({0, 0, 0}, {1, 0.5, 1})
                             .object("lid")
                             .box({-0.5, 0, 0}, {0.5, 0.2, 1})
                             .box({-0.5, 0.3, 0}, {0.5, 0.4, 1})
                             .object("latch")
                             .box({0.4, 0.4, 1}, {0.6, 0.7, 1.1})
                             .source();
        source.nodes[source.objects[1].node].rest.translation = {0.5, 0.5, 0};
        Workbench bench(std::make_shared<const Source>(std::move(source)));
        const int id = addMovingPart(bench.project.rig, *bench.canvas, 0);
        changeMasks(bench.project.rig, *bench.canvas, id, [&] { bench.giveObject(id, "lid"); });
        CHECK_NEAR(bench.project.rig.find(id)->pivot, (0.5, 0.5, 0));
        changeMasks(bench.project.rig, *bench.canvas, id, [&] { bench.giveObject(id, "latch"); });
        CHECK_NEAR(bench.project.rig.find(id)->pivot, (0.5, 0.5, 0));
    }

    static void driversGiveTheirValues()
    {
        using enum DriverKind;
        const std::vector<CurveKey> keys{{0, 0, Easing::Linear}, {1, 4, Easing::Hold}, {1.5F, 2}, {2, 0}};
        const std::vector<std::tuple<Driver, DriverInputs, float, float>> cases{
            {{.kind = Sine, .amplitude = 2, .offset = 1, .frequency = 0.5F}, {0.5F}, 0, 3},
            {{.kind = Sine, .phase = 0.5F, .delay = 0.5F}, {0}, 0.5F, 1},
            {{.kind = Zigzag}, {0.125F}, 0, 0.5F},
            {{.kind = Square}, {0.75F}, 0, -1},
            {{.kind = Saw}, {0.25F}, 0, 0.5F},
            {{.kind = Spin, .amplitude = 360, .speedParameter = "a"}, {3}, 0, 2160},
            {{.kind = Spin, .timeParameter = "a"}, {99, {}, {7}}, 0, 7},
            {{.kind = Parameter, .amplitude = 3, .parameter = "a"}, {0, {}, {40}}, 0, 30},
            {{.kind = Parameter, .delay = 1, .parameter = "a"}, {0, {}, {6}}, 1, 2},
            {{.kind = Curve, .keys = keys, .amplitudeParameter = "a"}, {4.5F}, 0, 4},
            {{.kind = Curve, .keys = keys}, {1.4F}, 0, 4},
            {{.kind = Curve, .keys = keys, .clip = "x"}, {0, {{"x", 0.5F, 0.5F}, {"y", 1, 0.5F}}}, 0, 1},
            {{.kind = Curve, .offset = 1, .keys = keys, .clip = "x"}, {0.5F, {{"x", 2.5F}}}, 0, 1}};
        for (const auto& [driver, inputs, phase, expected] : cases)
            CHECK_BELOW(std::abs(valueOf(driver, inputs, phase) - expected), 1e-4);
    }

    static void smoothCurvesNeverOvershoot()
    {
        const std::vector<CurveKey> keys{{0, 0}, {0.01F, 0.9F}, {1, 1}, {1.02F, -1}, {2, -1}};
        for (int step = 0; step <= 400; ++step)
            CHECK_BELOW(std::abs(curveValue(keys, static_cast<float>(step) / 200)), 1 + 1e-6);
    }

    static void turnsALidAndLeavesTheRest()
    {
        const Bake bake = chest().bake();
        QCOMPARE(bake.manifest.mode, Mode::Parts);
        QCOMPARE(bake.manifest.textureBytes(), 0);
        const Bounds open = Bounds::of(poseOfBake(bake, {0, {}, {1}}).positions);
        CHECK_NEAR(open.min, (-0.125, 0, 0));
        CHECK_NEAR(open.max, (1, 1.5, 2));
    }

    static void splitsVerticesWherePartsMeet()
    {
        Workbench bench(PropBuilder().sheet({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, 2).source());
        bench.addTurningPart("flap", 0, {0, 0, 0}, 5).motions[0].kind = MotionKind::Slide;
        bench.project.rig.faceParts = relabelled({}, *bench.canvas, std::vector<Index>{0, 1}, 1);
        const Bake bake = bench.bake();
        const Pose pose = poseOfBake(bake, {0, {}, {1}});
        QCOMPARE(pose.positions.size(), 12);
        bake.mesh.forEachTriangle([&](Index a, Index b, Index c) {
            QVERIFY(pose.positions[a].z == pose.positions[b].z && pose.positions[a].z == pose.positions[c].z);
        });
    }

    static void tenThousandLeavesStayOnTheirBendingStem()
    {
        PropBuilder builder;
        builder.object("stem").tube({0, 0, 0}, 0.1F, 10, 4, 1000).object("leaves");
        for (int leaf = 0; leaf < 10000; ++leaf) {
            const Vec3 outward =
                glm::angleAxis(glm::radians(90.0F * static_cast<float>(leaf % 4)), Vec3(0, 1, 0)) * Vec3(0, 0, 1);
            builder.sheet(outward * 0.1F + Vec3(0, std::floor(static_cast<float>(leaf) / 4) * 0.004F, 0),
                          outward * 0.3F, {0, 0.002, 0}, 1);
        }
        Workbench bench(builder.source());
        bench.addTurningPart("stem", 0, {}, 20, "bend").weights = bench.maskOf([](const Vec3& p) { return p.y / 10; });
        bench.addTurningPart("leaves", 1, {0.1, 0, 0}, 60, "droop").pieces = Pieces::AtRandom;
        bench.giveObject(1, "stem");
        bench.giveObject(2, "leaves");
        const Bake bake = bench.bake();
        QCOMPARE(bake.manifest.paint.pieces.records, 10000);

        const Pose drooped = poseOfBake(bake, {0, {}, {0, 1}});
        const Pose bent = poseOfBake(bake, {0, {}, {1, 0}});
        for (std::size_t vertex = 5005; vertex < bake.mesh.vertexCount(); vertex += 4 * 37) {
            const Vec3& root = bake.mesh.positions[vertex];
            CHECK_BELOW(glm::distance(drooped.positions[vertex], root), 0.002);
            CHECK_BELOW(std::abs(drooped.positions[vertex + 1].y - root.y - 0.3 * std::sin(glm::radians(60.0))), 0.002);
            CHECK_BELOW(
                glm::distance(bent.positions[vertex], glm::angleAxis(glm::radians(2 * root.y), Vec3(0, 0, 1)) * root),
                0.005);
        }
    }

    static void findsEachFingersKnuckle()
    {
        const Bake bake = Workbench::ofSample("arm").bake();
        const std::vector<Piece> fingers = bake.player().paint().bindings[3].pieces;
        std::vector<Vec3> pivots;
        pivots.reserve(5);
        for (const Piece& finger : fingers)
            pivots.push_back(finger.pivot);
        const std::vector<Vec3> modelled{
            {-0.04, 0.658, 0}, {-0.014, 0.667, 0}, {0.012, 0.669, 0}, {0.039, 0.662, 0}, {0.063, 0.603, 0.01}};
        QCOMPARE(pivots.size(), 5);
        CHECK_BELOW(shapeDistance(pivots, modelled), 0.006);
    }

    static void boundsHoldEveryPose()
    {
        std::mt19937 random(3);
        std::uniform_real_distribution<float> share(0, 1);
        for (const char* name : {"pistol", "arm", "tree"}) {
            const Bake bake = Workbench::ofSample(name).bake();
            const Bounds& bounds = bake.manifest.bounds;
            CHECK_BELOW(bounds.diagonal(), 3.5 * bake.scene.model->size());
            for (int trial = 0; trial < 30; ++trial) {
                DriverInputs inputs{100 * share(random),
                                    {{"fire", 0.3F * share(random)}},
                                    {},
                                    static_cast<std::uint32_t>(random() % 99999)};
                inputs.wind = {{9 * share(random) - 4.5F, 0, 9 * share(random) - 4.5F}, 1};
                for (const Parameter& parameter : bake.manifest.paint.rig.parameters)
                    inputs.parameters.push_back(random() % 4 == 0 ? parameter.least : parameter.most);
                Bounds both = Bounds::of(poseOfBake(bake, inputs).positions);
                both.add(bounds);
                CHECK_BELOW(both.diagonal(), bounds.diagonal() * 1.0001);
            }
        }
    }

    static void snapsPivots()
    {
        Workbench bench = chest();
        const Canvas& canvas = *bench.canvas;
        const Spot spot = canvas.tree().cast({{-1, 0.54, 0.7}, {1, 0, 0}}).value_or(Spot{});
        CHECK_NEAR(snapped(canvas, spot, Snap::Surface, {}).pivot, (0, 0.54, 0.7));
        CHECK_NEAR(snapped(canvas, spot, Snap::Vertex, {}).pivot, (0, 0.5, 0));
        CHECK_NEAR(snapped(canvas, spot, Snap::Inside, {}).pivot, (0.5, 0.54, 0.7));
        CHECK_NEAR(snapped(canvas, spot, Snap::Hinge, {{}, {1, 0, 0}}).pivot, (0, 0.5, 1));
        CHECK_NEAR(snapped(canvas, spot, Snap::Hinge, {{}, {1, 0, 0}}).axis, (0, 0, 1));
        const Rig& rig = bench.project.rig;
        CHECK_NEAR(centreOfPart(canvas, rig, rig.parts[0]).value_or(Vec3()), (0.5, 0.5625, 1));
        CHECK_NEAR(rootOfPart(canvas, rig, rig.parts[0]).value_or(Vec3()), (0.5, 0.5, 1));
    }

    static void swingsALidAwayFromItsBox()
    {
        const Workbench bench = chest();
        const auto axisFor = [&](float hingeX, float axisZ, float degrees, MotionKind kind = MotionKind::Turn) {
            Part part = bench.project.rig.parts[0];
            Motion& motion = part.motions[0];
            part.pivot = {hingeX, 0.5, 0};
            motion.kind = kind;
            motion.axis = {0, 0, axisZ};
            motion.driver.amplitude = degrees;
            swingOutward(bench.project.rig, *bench.canvas, part, motion);
            return motion.axis;
        };
        for (const float axisZ : {1.0F, -1.0F}) {
            CHECK_NEAR(axisFor(0, axisZ, 90), (0, 0, 1));
            CHECK_NEAR(axisFor(1, axisZ, 90), (0, 0, -1));
            CHECK_NEAR(axisFor(0, axisZ, -90), (0, 0, -1));
            CHECK_NEAR(axisFor(0, axisZ, 1, MotionKind::Slide), (0, 0, axisZ));
        }
    }

    static void writesTheChannelMapWithExactIds()
    {
        PropBuilder builder;
        for (int box = 0; box < 255; ++box)
            builder.box({box, 0, 0}, {box + 0.5, 1, 1});
        Workbench bench(builder.source());
        Rig& rig = bench.project.rig;
        addParts(rig, *bench.canvas, PartPer::Island);
        CHECK_REFUSED(rig.addPart("more"), "at most 255");
        using enum ChannelRoute::Value;
        rig.routes.insert(rig.routes.end(), {{PivotX, 0, ChannelRoute::Target::V1},
                                             {PivotX, 0, ChannelRoute::Target::R},
                                             {Weight, 7, ChannelRoute::Target::G}});
        const Scratch scratch;
        const Bounds bounds = exportTo(bench.bake(), {scratch.path("out")}).bake.bounds;
        const Mesh mesh = ExportFolder(scratch.path("out")).readMesh(0);
        for (std::size_t vertex = 0; vertex < mesh.vertexCount(); ++vertex) {
            const float box = std::floor(mesh.positions[vertex].x);
            QCOMPARE(mesh.colors[vertex].a, (box + 1) / 255);
            QCOMPARE(mesh.colors[vertex].g, box == 6 ? 1 : 0);
            QCOMPARE(mesh.uvSets[1][vertex].y, box + 0.25F);
            CHECK_BELOW(std::abs(glm::mix(bounds.min.x, bounds.max.x, mesh.colors[vertex].r) - box - 0.25), 1e-3);
        }
        QVERIFY(readFile(scratch.path("out/asset.README.md")).contains("| 7 | mesh 7 |  | (6.25, 0.5, 0.5) |"));
    }

    static void projectsAndExportsPoseAlike()
    {
        const Scratch scratch;
        for (const char* name : {"pistol", "arm", "tree"}) {
            const Workbench bench = Workbench::ofSample(name);
            const Bake bake = bench.bake();
            QCOMPARE(bake.warnings, Warnings());
            exportTo(bake, {scratch.path(name)});
            QVERIFY(verifyExport(scratch.path(name)).faults.empty());
            PoseRequest request{
                .clip = bake.manifest.clips.back().name, .seconds = 0.15, .seed = 12, .wind = {{0, 0, 2}}};
            for (const Parameter& parameter : bench.project.rig.parameters | std::views::take(1))
                request.parameters.emplace_back(parameter.name, 0.7F);
            Warnings warnings;
            const std::vector<Vec3> exact =
                cornersOfObj(poseOfSource(bench.project, {bench.source, {}}, request, warnings));
            CHECK_BELOW(largestGap(exact, cornersOfObj(poseOfExport(scratch.path(name), request))), 2e-4);
            CHECK_BELOW(0.02, largestGap(exact, cornersOfObj(poseOfExport(scratch.path(name), {}))));
        }
        CHECK_REFUSED(poseOfExport(scratch.path("pistol"), {.parameters = {{"slid", 1}}}), "Choose among \"slide\"");
    }

    static void socketsRideOnParts()
    {
        Workbench bench = Workbench::ofSample("pistol");
        bench.project.rig.parts[0].motions.clear();
        bench.project.bake.sockets = {{"top", Socket::Kind::Point, {}, 0, {0, 0.14, 0}}};
        const Manifest manifest = bench.bake().manifest;
        const std::vector<Vec3>& track = manifest.sockets[0].positions;
        CHECK_NEAR(track[manifest.clips[1].firstFrame + 9] - track[0], (-0.035, 0, 0));
    }

    static void stacksOnlyOnModesThatHoldRotations()
    {
        Workbench bench(randomRig({}));
        bench.addTurningPart("head", 0, {}, 30).weights = bench.maskOf([](const Vec3& p) { return p.y; });
        QCOMPARE(bench.bake().manifest.mode, Mode::Skin);
        bench.project.bake.maxError = Tolerance{1, true};
        QVERIFY(hasLayout<TransformLayout>(bench.bake().manifest.mode));
        for (const Mode mode : {Mode::Absolute, Mode::Relative}) {
            bench.project.bake.mode = mode;
            CHECK_REFUSED(bench.bake(), "--bones");
        }
    }

    static void refusesRigsThatDoNotHoldTogether()
    {
        const auto refusal = [](const std::function<void(Rig&)>& change) {
            Rig rig = chest().project.rig;
            change(rig);
            return refusalOf([&] { validate(rig); });
        };
        const auto nest = [](Rig& rig, int depth) {
            for (int id = 1; id < depth; ++id)
                rig.addPart("link", id);
        };
        QCOMPARE(refusal([&](Rig& rig) { nest(rig, 8); }), refusalOf([] {}));
        QVERIFY(refusal([&](Rig& rig) { nest(rig, 9); }).contains("8 deep"));
        QVERIFY(refusal([](Rig& rig) { rig.parts[0].parent = 1; }).contains("inside itself"));
        QVERIFY(refusal([](Rig& rig) { rig.parts[0].parent = 9; }).contains("does not exist"));
        QVERIFY(refusal([](Rig& rig) { rig.parameters.clear(); }).contains("\"open\", which does not exist"));
        QVERIFY(refusal([](Rig& rig) { rig.parts[0].motions[0].axis = {}; }).contains("no length"));
        QVERIFY(refusal([](Rig& rig) { rig.addPart("x").id = 1; }).contains("the id 1"));
    }

    static void projectsKeepTheirPaintAndNoticeDamage()
    {
        Warnings warnings;
        for (const char* name : {"pistol", "arm", "tree", "outfit"}) {
            const Project project = Workbench::ofSample(name).project;
            QVERIFY(parseProject(formatProject(project, QDir::rootPath()), QDir::rootPath(), warnings) == project);
        }
        QCOMPARE(warnings, Warnings());
        const QString text = formatProject(chest().project, "/");
        const auto parseWith = [&](const char* pattern, const QString& replacement) {
            parseProject(QString(text).replace(QRegularExpression(pattern), replacement).toUtf8(), "/", warnings);
        };
        CHECK_REFUSED(parseWith("(\"face_parts\": \".{12})..", "\\1zz"), "face_parts");
        CHECK_REFUSED(parseWith("\"surface\"", "\"other\""), "do not fit the surface");
    }

    static void namesStayTextInShaders()
    {
        REQUIRE_DEBIAN_PROGRAMS();
        Workbench bench = chest();
        Rig& rig = bench.project.rig;
        rig.renameParameter("open", "float */ {{PARTS}}\n#if");
        rig.parts[0].name = "蓋 %2 \\1";
        rig.parameterNamed("float PARTS if");
        rig.parts[0].motions.push_back({MotionKind::Stretch,
                                        {1, 0, 0},
                                        {.kind = DriverKind::Curve, .keys = {{0, 0}, {1, 1}}, .clip = "mix(vec3"}});
        const Scratch scratch;
        exportTo(bench.bake(), {scratch.path("out")});
        const QString glsl = scratch.write("test.vert", "#version 330\n" + readFile(scratch.path("out/asset.glsl")) +
                                                            "void main() {}\n");
        const QString hlsl = scratch.write("test.hlsl", readFile(scratch.path("out/asset.hlsl")) +
                                                            "float4 main() : SV_Position { return 0; }\n");
        for (const QStringList& arguments : {QStringList{glsl}, QStringList{"-D", "-V", "-S", "vert", "-e", "main",
                                                                            "-o", scratch.path("spv"), hlsl}}) {
            const ProgramResult result = runProgram("glslangValidator", arguments);
            QVERIFY2(result.exitCode == 0, qPrintable(result.out));
        }
    }
};
REGISTER_TEST(PartsTest)

} // namespace
} // namespace boneless

#include "parts_test.moc"
