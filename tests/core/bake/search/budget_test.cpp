#include "core/bake/search/budget_search.h"
#include "core/base/parallel.h"
#include "core/export/verify/verify.h"
#include "core/import/common/key_track.h"
#include "core/import/obj/obj_reader.h"
#include "tests/support/props.h"
#include "tests/support/random_rig.h"

#include <numeric>

namespace boneless {
namespace {

class BudgetTest : public QObject {
    Q_OBJECT

    static constexpr TextureSize tight{TextureSize::Kind::Tight};

    static Bake searched(const std::shared_ptr<const Source>& source, const BakeSettings& settings)
    {
        Progress progress;
        return bakeWithinBudget(Scene::prepare(source, settings), "asset", progress);
    }

    /// The texture's bytes, weighed by the time to draw it as docs/choosing.md states.
    static double costOf(const Manifest& manifest)
    {
        return static_cast<double>(manifest.textureBytes()) * (1 + 0.018 * std::max(manifest.texelReads() - 24, 0));
    }

    /// Really bakes one technique at every number of frames. Nothing if a clip is never within the budget.
    static std::optional<double> cheapestWith(Scene scene, double budget)
    {
        Progress progress;
        std::vector<int> fewest(scene.clips.size());
        for (int intervals = scene.model->clips()[0].intervals(); intervals > 0; --intervals) {
            for (std::size_t clip = 0; clip < fewest.size(); ++clip)
                scene.setIntervals(clip, intervals);
            const std::vector<double> errors = bakeScene(scene, "asset", progress).accuracy.clipErrorsOverTime;
            for (std::size_t clip = 0; clip < fewest.size(); ++clip)
                fewest[clip] = errors[clip] <= budget ? intervals : fewest[clip];
        }
        if (std::ranges::count(fewest, 0) > 0)
            return std::nullopt;
        for (std::size_t clip = 0; clip < fewest.size(); ++clip)
            scene.setIntervals(clip, fewest[clip]);
        return costOf(bakeScene(scene, "asset", progress).manifest);
    }

    static double cheapestOfAll(const std::shared_ptr<const Source>& source, double share, int influences)
    {
        Scene scene = Scene::prepare(source, {.size = tight});
        double cheapest = std::numeric_limits<double>::max();
        const auto consider = [&] {
            cheapest = std::min(cheapest, cheapestWith(scene, share * scene.model->size()).value_or(cheapest));
        };
        for (const Encoding encoding : {Encoding::Float, Encoding::Half, Encoding::Rgba, Encoding::Packed}) {
            scene.settings.encoding = encoding;
            for (const Mode mode : {Mode::Absolute, Mode::Relative}) {
                scene.settings.mode = mode;
                consider();
            }
            scene.settings.mode = Mode::Skin;
            for (int variant = 0; variant < 5 * influences; ++variant) {
                scene.settings.components = static_cast<Components>(variant % 5);
                scene.settings.weights = 1 + variant / 5;
                consider();
            }
        }
        return cheapest;
    }

    static std::shared_ptr<const Source> robotWithAMovingFace()
    {
        Source source = *importFile(sharedModel("gltf/RobotExpressive.glb"));
        for (Clip& clip : source.clips) {
            std::erase_if(clip.layers[0].channels,
                          [](const Channel& channel) { return channel.property == Property::MorphWeight; });
            for (int morph = 0; std::cmp_less(morph, source.morphWeights.size()); ++morph)
                clip.layers[0].channels.push_back(
                    {Property::MorphWeight,
                     morph,
                     0,
                     {{0, clip.duration * (1 + morph % 3) / 4, clip.duration}, 1, {0, 1, 0.2F}}});
        }
        return std::make_shared<const Source>(std::move(source));
    }

private Q_SLOTS:
    static void comesWithinATenthOfAnExhaustiveSearch()
    {
        unsigned seed = 0;
        for (const Components motion :
             {Components::Rot, Components::PosRot, Components::PosRotScale3, Components::Matrix}) {
            for (const double percent : {0.01, 0.1, 1.0}) {
                ++seed;
                const int influences = 1 + static_cast<int>(seed % 3);
                const auto source = randomRig({seed, seed % 4 == 0 ? 3 : 20, 3, influences, 19, motion});
                const Bake bake = searched(source, {.size = tight, .maxError = Tolerance{percent, true}});
                QVERIFY(!bake.missesTolerance());
                CHECK_BELOW(costOf(bake.manifest), 1.1 * cheapestOfAll(source, percent / 100, influences));
            }
        }
    }

    static void keepsWithinATenthOfAPercentUnasked()
    {
        const auto source = randomRig({.frames = 61});
        const Bake small = searched(source, {.size = tight});
        CHECK_BELOW(small.accuracy.maxError, 1e-3 * small.scene.model->size());
        CHECK_BELOW(searched(source, {.size = tight, .maxError = Tolerance{1, true}}).manifest.textureBytes(),
                    0.6 * small.manifest.textureBytes());
        QVERIFY(small.choice.contains("smallest") && small.warnings.isEmpty());
        Bake alone;
        withThreads(1, [&] { alone = searched(source, {.size = tight}); });
        QVERIFY(alone.texture()->bytes == small.texture()->bytes);
    }

    static void takesTheCheaperShaderAtOneSize()
    {
        const auto source = randomRig({.influences = 2});
        const Bake bake = searched(source, {.maxError = Tolerance{0.5, true}});
        const Bake packed = searched(source, {.encoding = Encoding::Packed, .maxError = Tolerance{0.5, true}});
        QCOMPARE(bake.manifest.textureBytes(), packed.manifest.textureBytes());
        QCOMPARE(bake.manifest.texelReads(), 2 * (2 * 2 + 1 + 1));
        QCOMPARE(packed.manifest.texelReads(), 2 * (2 * 4 + 2 + 1));
    }

    static void keepsWithinTheReadsAndTheSizeOrSaysWhatLimitsIt()
    {
        const auto source = randomRig({.frames = 61});
        const Bake cheap = searched(source, {.maxReads = 4});
        QCOMPARE(cheap.manifest.mode, Mode::Relative);
        QVERIFY(!cheap.exceedsReads() && cheap.accuracy.maxError <= 1e-3 * cheap.scene.model->size());

        const Bake cramped = searched(source, {.maxSize = 16, .maxError = Tolerance{0.1, true}});
        QVERIFY(cramped.missesTolerance() && cramped.manifest.width <= 16);
        QVERIFY2(cramped.choice.contains("the texture's size"), qPrintable(cramped.choice));
        CHECK_BELOW(cramped.accuracy.maxError, 0.1 * cramped.scene.model->size());
        const Bake impossible = searched(source, {.maxReads = 1});
        QVERIFY(impossible.exceedsReads() && impossible.manifest.texelReads() == 2);
    }

    static void givesUpTheInfluenceTableOnlyForALimit()
    {
        const auto source = importFile(repositoryFile("resources/samples/axolotl.glb"));
        const auto uvSetsOf = [&](const BakeSettings& settings) {
            const Bake bake = searched(source, settings);
            return bake.manifest.mode == Mode::Skin && !bake.exceedsReads() ? bake.manifest.channels.uvSets : 0;
        };
        QCOMPARE(uvSetsOf({.maxReads = 20}), 4);
        QCOMPARE(uvSetsOf({.maxReads = 24}), 1);
        QCOMPARE(uvSetsOf({.mode = Mode::Skin, .size = {TextureSize::Kind::Manual, 128, 128}}), 4);
        QCOMPARE(uvSetsOf({.mode = Mode::Skin, .size = {TextureSize::Kind::Manual, 256, 128}}), 1);
    }

    static void aCoarseStepIsNoExcuseForLosingMore()
    {
        const auto source = randomRig({.frames = 31, .motion = Components::PosRotScale3});
        const Bake bake = searched(source, {.clipEdits = {{.source = "a", .range = {.step = 10}}}});
        QCOMPARE(bake.manifest.clips[0].intervals, 3);
        QVERIFY(bake.manifest.channels.influences == 4 && bake.manifest.components >= Components::PosRotScale3);
        CHECK_BELOW(bake.accuracy.clipErrors[1], 1e-3 * bake.scene.model->size());
        QVERIFY(bake.choice.contains("the time step"));
        QVERIFY(!searched(source, {.maxError = Tolerance{0.1, true}, .bones = 64, .maxReads = 60}).missesTolerance());
    }

    static void refusesToSqueezeTheMotionOutUnasked()
    {
        const auto source = randomRig({.frames = 61});
        CHECK_REFUSED(searched(source, {.maxSize = 8}), "Given the texture's size, even");
        QVERIFY(searched(source, {.maxSize = 8, .maxError = Tolerance{0.1, true}}).missesTolerance());
    }

    static void keepsBonesThatWereAskedForAndNamesThemAsTheLimit()
    {
        const auto source = randomRig({.triangles = 2, .bones = 6, .frames = 31});
        QCOMPARE(searched(source, {.size = tight, .maxError = Tolerance{1, true}}).manifest.mode, Mode::Relative);
        QCOMPARE(searched(source, {.size = tight, .maxError = Tolerance{1, true}, .bones = 6}).manifest.mode,
                 Mode::Skin);
        QVERIFY(searched(randomRig({}), {.bones = 2, .maxReads = 100}).choice.contains("the number of bones"));
    }

    static void keepsEnoughFramesForTheRootAndForSockets()
    {
        Source source = *PropBuilder().box({0, 0, 0}, {1, 1, 1}).source();
        source.nodes.emplace_back().name = "muzzle";
        source.clips.push_back({"dart", 0, 1, 30, {ClipLayer{}}});
        for (const int node : {source.objects[0].node, static_cast<int>(source.nodes.size()) - 1}) {
            Source moving = source;
            KeyTrack track;
            for (int frame = 0; frame <= 30; ++frame)
                track.add(frame / 30.0, LocalTransform{{std::pow(frame / 30.0, 3), 0, 0}});
            std::move(track).moveInto(moving.clips[0].layers[0], node);
            const bool isRoot = node == source.objects[0].node;
            BakeSettings settings{.size = tight, .rootMotion = isRoot};
            if (!isRoot)
                settings.sockets = {{.name = "muzzle", .bone = "muzzle"}};
            const Bake bake = searched(std::make_shared<const Source>(std::move(moving)), settings);
            const std::vector<Vec3>& places = isRoot ? bake.manifest.rootMotion : bake.manifest.sockets[0].positions;
            const auto [first, second, amount] = framesAt(bake.manifest.clips[0], 0.7);
            CHECK_BELOW(std::abs(glm::mix(places[first].x, places[second].x, amount) - 0.343), bake.scene.budget());
        }
    }

    static void countsThePartsReads()
    {
        Workbench bench(randomRig({.influences = 1}));
        Part& part = bench.addTurningPart("flap", 0, {}, 20);
        part.weights = bench.maskOf([](const Vec3&) { return 1.0F; });
        part.motions.assign(3, {.driver = {.kind = DriverKind::Curve, .keys = {{0, 0}, {1, 1}}}});
        bench.project.bake = {.mode = Mode::Skin, .encoding = Encoding::Packed, .maxReads = 12};
        const Bake packed = bench.bake();
        QCOMPARE(packed.manifest.texelReads(), 10 + 3 * 2);
        QCOMPARE(textsOf(packed.warnings).filter("16 texel reads").size(), 1);
        const Problem& reads = packed.warnings.back();
        QVERIFY(reads.code == "too_many_reads" && reads.text.contains("--max-reads 16"));
        QVERIFY(reads.textForEditor().contains("a maximum of 16") && !reads.textForEditor().contains("--"));
        bench.project.bake = {.size = tight, .maxError = Tolerance{0.01, true}, .maxReads = 12};
        QCOMPARE(bench.bake().manifest.texelReads(), 5 + 3 * 2);
    }

    static void leavesRoomForThePartsCurves()
    {
        Workbench bench(randomRig({.frames = 61}));
        Part& part = bench.addTurningPart("flap", 0, {}, 20);
        part.weights = bench.maskOf([](const Vec3&) { return 1.0F; });
        part.motions[0].driver = {.kind = DriverKind::Curve, .keys = {{0, 0}, {1, 1}}};
        bench.project.bake = {.encoding = Encoding::Packed, .size = {TextureSize::Kind::Manual, 32, 32}};
        QCOMPARE(bench.bake().manifest.height, 32);
    }

    static void takesNoFitThatSpoilsTheShading()
    {
        REQUIRE_SHARED_MODELS();
        for (const char* model :
             {"ufbx/maya_blend_inbetween_7500_binary.fbx", "ufbx/blender440_shape_weight_anim_7400_binary.fbx"})
            CHECK_BELOW(searched(importFile(sharedModel(model)), {}).accuracy.normalErrorDegrees, 15);
    }

    static void fitsBonesWhereTheyMeetTheBudget()
    {
        const Workbench banner = Workbench::ofSample("banner");
        const Bake bake = searched(banner.source, {.size = tight, .maxError = Tolerance{1, true}});
        QVERIFY(bake.scene.fittedBones && !bake.missesTolerance());
        CHECK_BELOW(bake.manifest.textureBytes(),
                    searched(banner.source, {.size = tight, .maxError = Tolerance{1, true}, .maxReads = 4})
                            .manifest.textureBytes() /
                        2.0);
    }

    static void correctsOnlyWhatMorphsMove()
    {
        const auto source = randomRig({.morphedVertices = 7});
        for (const Encoding encoding : {Encoding::Float, Encoding::Half, Encoding::Rgba, Encoding::Packed}) {
            const Scratch scratch;
            const Bake bake = bakeOf(source, {.mode = Mode::Skin, .encoding = encoding});
            QCOMPARE(bake.manifest.corrections.elements, 7U);
            QCOMPARE(bake.manifest.corrections.sets,
                     9U); // The second clip leaves the morph at zero, as the first starts.
            CHECK_BELOW(bake.accuracy.normalErrorDegrees, 2);
            exportTo(bake, {scratch.path("out")});
            QVERIFY(verifyExport(scratch.path("out")).faults.empty());
            CHECK_BELOW(shapeDistance(readObjPoints(poseOfExport(scratch.path("out"), {"a", 0.2})),
                                      poseOf(source, 0.2).positions),
                        3e-3);
        }
        const Bake without = bakeOf(source, {.mode = Mode::Skin, .corrections = false});
        QVERIFY(without.accuracy.maxError > 0.1 && textsOf(without.warnings).join(' ').contains("are lost"));
    }

    static void meetsItsBudgetOnEveryReferenceModel()
    {
        REQUIRE_SHARED_MODELS();
        QStringList models;
        for (const QString& line :
             QString::fromUtf8(readFile(sharedModel("poses/index.tsv"))).trimmed().split(u'\n').mid(1))
            models << line.section(u'\t', 0, 0);
        models.removeDuplicates();
        for (const QString& model : models) {
            const Bake bake = searched(importFile(sharedModel(model)), {.size = tight});
            QVERIFY2(bake.accuracy.betweenFramesError <= 1e-3 * bake.scene.model->size(), qPrintable(model));
            if (model.endsWith("Knight.glb"))
                QVERIFY(bake.manifest.clips.size() == 76 && bake.manifest.textureBytes() < 2000000);
        }
    }

    static void keepsARobotsFaceInAFifthOfTheSize()
    {
        REQUIRE_SHARED_MODELS();
        const auto source = robotWithAMovingFace();
        const Bake bake = searched(source, {.size = tight});
        const std::size_t relative = bakeOf(source, {.mode = Mode::Relative, .size = tight}).manifest.textureBytes();
        qInfo("%zu bytes against %zu", bake.manifest.textureBytes(), relative);
        QVERIFY(bake.manifest.corrections.elements > 0);
        CHECK_BELOW(bake.accuracy.maxError, 1e-3 * bake.scene.model->size());
        CHECK_BELOW(bake.manifest.textureBytes(), relative / 5.0);
    }
};

REGISTER_TEST(BudgetTest)

} // namespace
} // namespace boneless

#include "budget_test.moc"
