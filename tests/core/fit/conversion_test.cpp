#include "core/import/common/key_track.h"
#include "core/import/obj/obj_reader.h"
#include "core/project/project_file.h"
#include "tests/support/props.h"
#include "tests/support/random_rig.h"

namespace boneless {
namespace {

class ConversionTest : public QObject {
    Q_OBJECT

    /// A row of boxes along X, each hanging from the one before. Link n stands at x = n + 1, and moves by place(n,
    /// share).
    static std::shared_ptr<const Source> chain(int links, const std::function<LocalTransform(int, double)>& place)
    {
        Source source;
        const auto box = PropBuilder().box({0, 0, 0}, {0.9, 0.2, 0.2}).source()->objects[0].geometry;
        source.clips.push_back({"move", 0, 1, 30, {ClipLayer{}}});
        for (int link = 0; link < links; ++link) {
            const int node = source.addObject(fill("link%1", link), box, link - 1).node;
            source.nodes[node].rest.translation = {1, 0, 0};
            KeyTrack track;
            for (int frame = 0; frame <= 30; ++frame) {
                LocalTransform local = place(link, frame / 30.0);
                local.translation.x += 1;
                track.add(frame / 30.0, local);
            }
            std::move(track).moveInto(source.clips[0].layers[0], node);
        }
        finishSource(source, "chain");
        return std::make_shared<const Source>(std::move(source));
    }

    static Bake converted(const std::shared_ptr<const Source>& source, int weights = 8)
    {
        Workbench bench(source);
        bench.project.bake = {.mode = Mode::Parts, .weights = weights};
        return bench.bake();
    }

private Q_SLOTS:
    static void findsAHingeAndASlideAndLeavesOutWhatIsStill()
    {
        const DVec3 hinge = glm::normalize(DVec3(1, 2, 2));
        const Bake bake = converted(chain(3, [&](int link, double share) {
            return std::array{LocalTransform{{}, glm::angleAxis(glm::radians(720 * share), hinge)}, LocalTransform{},
                              LocalTransform{{0, 0.3 * share * share, 0}}}[link];
        }));
        const std::vector<Part>& parts = bake.manifest.paint.rig.parts;
        QCOMPARE(parts.size(), 2U);
        QVERIFY(parts[0].motions.size() == 1 && parts[0].motions[0].kind == MotionKind::Turn);
        CHECK_NEAR(parts[0].pivot, (1, 0, 0));
        CHECK_NEAR(parts[0].motions[0].axis, (hinge));
        CHECK_BELOW(std::abs(parts[0].motions[0].driver.amplitude - 720), 0.01);
        QCOMPARE(parts[0].motions[0].driver.keys.size(), 2U);
        QVERIFY(parts[1].name == "link2" && parts[1].parent == parts[0].id);
        QVERIFY(parts[1].motions.size() == 1 && parts[1].motions[0].kind == MotionKind::Slide);
        CHECK_NEAR(parts[1].motions[0].axis, (0, 1, 0));
        CHECK_BELOW(bake.accuracy.maxError, 1e-3 * bake.scene.model->size());
    }

    static void playsAnyRigidMotionAndChainsDeeperThanPartsNest()
    {
        std::vector<std::shared_ptr<const Source>> sources{chain(12, [](int link, double share) {
            return LocalTransform{{}, DQuat(DVec3(2 * share, std::sin(link + 5 * share), 0.3 * link * share))};
        })};
        for (const Components motion : {Components::PosRot, Components::PosRotScale, Components::PosRotScale3})
            sources.push_back(randomRig({.influences = 1, .frames = 20, .motion = motion}));
        for (const auto& source : sources) {
            const Scratch scratch;
            const Bake bake = converted(source);
            exportTo(bake, {scratch.path("out")});
            const double strays = shapeDistance(readObjPoints(poseOfExport(scratch.path("out"), {"0", 0.4})),
                                                poseOf(source, 0.4).positions);
            CHECK_BELOW(strays, bake.accuracy.maxError + 1e-5);
            CHECK_BELOW(bake.accuracy.maxError, 1e-3 * bake.scene.model->size());
        }
    }

    static void reportsWhatSoftJointsAndRigidLimbsLose()
    {
        const auto source = Workbench::ofSample("axolotl").source;
        const Bake soft = converted(source);
        const Bake rigid = converted(source, 1);
        QVERIFY(std::ranges::any_of(soft.manifest.paint.parts,
                                    [](const PartLayout& part) { return part.weightDigit >= 0; }));
        QVERIFY(std::ranges::none_of(rigid.manifest.paint.parts,
                                     [](const PartLayout& part) { return part.weightDigit >= 0; }));
        CHECK_BELOW(soft.accuracy.maxError, 0.01 * soft.scene.model->size());
        CHECK_BELOW(soft.accuracy.rmsError, rigid.accuracy.rmsError / 2);
    }

    static void keepsThePartsEditableInAProject()
    {
        Workbench bench(chain(1, [](int, double share) { return LocalTransform{{0, share, 0}}; }));
        bench.project.bake.mode = Mode::Parts;
        Warnings warnings;
        Progress progress;
        bench.project = parseProject(
            formatProject(settleProject(bench.project, {bench.source}, false, warnings, progress), "."), ".", warnings);
        bench.project.rig.parts.at(0).motions.at(0).driver.amplitude = 1.25;
        CHECK_BELOW(std::abs(bench.bake().accuracy.maxError - 0.25), 1e-3);
    }

    static void curvesFollowTheirClipsNewName()
    {
        Workbench bench(chain(1, [](int, double share) { return LocalTransform{{0, share, 0}}; }));
        bench.project.bake.mode = Mode::Parts;
        Warnings warnings;
        Progress progress;
        bench.project = settleProject(bench.project, {bench.source}, false, warnings, progress);
        renameClip(bench.project, bench.source->clips, "0", "rise");
        QCOMPARE(bench.project.rig.clipNames(), QStringList{"rise"});
        QCOMPARE(bench.bake().warnings, Warnings());
        bench.project.bake.range.start = 10;
        QVERIFY(textsOf(bench.bake().warnings).join(u' ').contains("As parts, the error"));
    }

    static void convertsTheReferenceProps()
    {
        REQUIRE_SHARED_MODELS();
        for (const char* model : {"fbx/Pistol_animated.fbx", "kenney/character.glb", "gltf/CesiumMilkTruck.glb"}) {
            const Bake bake = converted(importFile(sharedModel(model)));
            CHECK_BELOW(bake.accuracy.maxError, 1e-3 * bake.scene.model->size());
        }
    }
};

REGISTER_TEST(ConversionTest)

} // namespace
} // namespace boneless

#include "conversion_test.moc"
