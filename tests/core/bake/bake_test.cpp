#include "core/bake/modes/channels.h"
#include "core/bake/modes/draft.h"
#include "core/bake/search/budget_search.h"
#include "core/bake/tracks/sockets.h"
#include "core/base/parallel.h"
#include "core/export/folder/export_folder.h"
#include "core/fit/rigid_fit.h"
#include "core/import/common/key_track.h"
#include "core/import/obj/obj_reader.h"
#include "core/mesh/point_tree.h"
#include "tests/support/random_rig.h"
#include "tests/support/simulations.h"
#include "tests/support/testing.h"

#include <random>

namespace boneless {
namespace {

Pose decodedAt(const Bake& bake, double seconds, std::size_t clip = 0)
{
    Pose pose;
    bake.player().pose(framesAt(bake.manifest.clips[clip], seconds), Normals::Tangent, pose);
    return pose;
}

/// A brick that is at place(frame) in each of frames 0 to 12.
std::shared_ptr<const Source> movingBrick(const std::function<LocalTransform(int)>& place)
{
    Source source = readObj(brickRowObj(1), {});
    source.clips.push_back({"move", 0, 12 / 30.0, 30, {ClipLayer{}}});
    KeyTrack track;
    for (int frame = 0; frame <= 12; ++frame)
        track.add(frame / 30.0, place(frame));
    std::move(track).moveInto(source.clips[0].layers[0], 0);
    finishSource(source, "brick");
    return std::make_shared<const Source>(std::move(source));
}

LocalTransform turnedAbout(const DVec3& point, double radians)
{
    const DQuat turn = glm::angleAxis(radians, DVec3(0, 1, 0));
    return {point - turn * point, turn};
}

class BakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void roundTripsRandomMeshesFramesAndSizes()
    {
        std::mt19937 random(2026);
        const auto upTo = [&](int most) { return static_cast<int>(random() % most) + 1; };
        for (unsigned seed = 0; seed < 60; ++seed) {
            BakeSettings settings;
            settings.mode = static_cast<Mode>(upTo(4));
            settings.encoding = static_cast<Encoding>(upTo(4) - 1);
            settings.normals = static_cast<Normals>(upTo(3) - 1);
            settings.dataChannel = upTo(7);
            const auto source = randomRig({seed, 8 + upTo(900), 8, settings.mode == Mode::Rigid ? 1 : upTo(8), upTo(12),
                                           static_cast<Components>(upTo(5) - 1)});
            const Manifest tight = bakeOf(source, settings).manifest;
            const int width = 40 + upTo(700);
            settings.size = {TextureSize::Kind::Manual, width,
                             static_cast<int>(tight.frames.endTexel(tight.encoding)) / width + upTo(3)};
            settings.maxSize = ranges::maxSize.most;
            const Bake bake = bakeOf(source, settings);

            const Scratch scratch;
            exportTo(bake, {scratch.path("out"), Engine::Generic, static_cast<Compression>(upTo(3) - 1), upTo(4) == 1});
            const ExportFolder folder(scratch.path("out"));
            const Mesh mesh = folder.readMesh(0);
            const Texels texels = folder.readTexels();
            QVERIFY(texels.bytes == bake.texture()->bytes);
            const BakedClip& clip = folder.manifest().bake.clips[1];
            Pose pose;
            Player(folder.manifest().bake, mesh, texels).pose(framesAt(clip, clip.duration), Normals::None, pose);
            const double error = largestGap(pose.positions, poseOf(source, clip.duration, 1).positions);
            CHECK_BELOW(error, settings.encoding == Encoding::Half ? 8e-3 : 2e-3);
            CHECK_BELOW(error, bake.accuracy.maxError + 2e-6);
        }
    }

    static void choosesTheSmallestLosslessComponents()
    {
        for (int components = 0; components < 5; ++components) {
            const Bake bake = bakeOf(randomRig({.influences = 1, .motion = static_cast<Components>(components)}), {});
            QCOMPARE(static_cast<int>(bake.manifest.components), components);
            CHECK_BELOW(bake.accuracy.maxError, 3e-4);
            CHECK_BELOW(bake.accuracy.normalErrorDegrees, 0.05);
        }
    }

    static void rotationOnlyFindsTheFixedPoint()
    {
        const Bake bake = bakeOf(movingBrick([](int frame) { return turnedAbout({1, 0, 1}, 0.1 * frame); }), {});
        QCOMPARE(bake.manifest.components, Components::Rot);
        CHECK_BELOW(bake.accuracy.maxError, 1e-4);
        CHECK_NEAR(decodedAt(bake, 4.5 / 30).positions[5], (1, 0, 1));
    }

    static void reportsTheErrorThatSkippedFramesCause()
    {
        BakeSettings settings;
        settings.range.step = 2;
        const Bake bake =
            bakeOf(movingBrick([](int frame) { return LocalTransform{{frame == 5 ? 0.25 : 0, 0, 0}}; }), settings);
        QCOMPARE(bake.manifest.frameCount(), 7);
        CHECK_NEAR(Vec3(bake.accuracy.maxError, bake.accuracy.betweenFramesError, bake.accuracy.rmsError),
                   (0.25, 0.25, 0.25 / std::sqrt(13)));
    }

    static void rangesAndStepsKeepTheSpeed()
    {
        BakeSettings settings;
        settings.range = {4, 5, 0.5};
        const Bake bake = bakeOf(movingBrick([](int frame) { return LocalTransform{{frame, 0, 0}}; }), settings);
        QCOMPARE(bake.manifest.frameCount(), 9);
        CHECK_NEAR(decodedAt(bake, 1.25 / 30).positions[0], (5.25, 0, 0));
        CHECK_NEAR(decodedAt(bake, 99).positions[0], (8, 0, 0));
    }

    static void loopsWithoutAHitch()
    {
        const auto spin = [](double framesPerTurn) {
            return bakeOf(
                movingBrick([=](int frame) { return turnedAbout({}, glm::two_pi<double>() * frame / framesPerTurn); }),
                {});
        };
        const Bake repeating = spin(12);
        QVERIFY(repeating.seams[0].lastFrameIsDuplicate);
        QCOMPARE(repeating.manifest.clips[0].period, 12 / 30.0);
        const Bake leading = spin(13);
        QCOMPARE(leading.manifest.clips[0].period, 13 / 30.0);
        CHECK_NEAR(decodedAt(leading, 12.5 / 30).positions[1],
                   (turnedAbout({}, glm::two_pi<double>() * 12.5 / 13).rotation * DVec3(0, 1, 0)));
        const Bake jumping = spin(24);
        QVERIFY(!jumping.seams[0].lastFrameIsDuplicate && !jumping.seams[0].leadsIntoStart);
        CHECK_BELOW(std::abs(jumping.seams[0].gap - std::sqrt(8)), 1e-4);
    }

    static void takesRootMotionOut()
    {
        BakeSettings settings;
        settings.rootMotion = true;
        const Bake bake =
            bakeOf(movingBrick([](int frame) { return LocalTransform{{frame, 0.1 * frame, -2 * frame}}; }), settings);
        CHECK_NEAR(decodedAt(bake, 10 / 30.0).positions[0], (0, 1, 0));
        CHECK_NEAR(bake.manifest.rootMotion[10], (10, 0, -20));
    }

    static void socketsMatchTheSourceWithinTheirError()
    {
        const auto place = [](int frame) { return turnedAbout({3, 0, 0}, 0.2 * frame); };
        BakeSettings settings;
        settings.range.step = 3;
        settings.sockets = {{"bone", Socket::Kind::Bone, ""},
                            {"piece", Socket::Kind::Piece},
                            {"point", Socket::Kind::Point, {}, 0, {0.25, 2, 0.5}}};
        const Bake bake = bakeOf(movingBrick(place), settings);
        const std::array<DVec3, 3> onBrick{DVec3(0), DVec3(0.5), DVec3(0.25, 1, 0.5)};
        for (int frame = 0; frame <= 12; ++frame) {
            for (std::size_t socket = 0; socket < 3; ++socket) {
                const Vec3 expected(place(frame).translation + place(frame).rotation * onBrick[socket]);
                const Vec3 actual =
                    placementAt(bake.manifest.sockets[socket], framesAt(bake.manifest.clips[0], frame / 30.0)).position;
                CHECK_BELOW(glm::distance(actual, expected), frame % 3 == 0 ? 1e-5 : bake.socketError + 1e-5);
            }
        }
        CHECK_NEAR(bake.manifest.sockets[2].rotations[2] * Vec3(0, 1, 0), (0, 1, 0));
    }

    static void lodsHalveTheTriangles()
    {
        BakeSettings settings;
        settings.lods = 2;
        const Scratch scratch;
        const Bake bake = bakeOf(importFile(repositoryFile("resources/samples/axolotl.glb")), settings);
        const ExportManifest written = exportTo(bake, {scratch.path("out")});
        CHECK_BELOW(written.meshes[1].triangles, 0.55 * bake.mesh.triangleCount());
        // The thin gills stop short of a quarter, to keep their shape.
        CHECK_BELOW(written.meshes[2].triangles, bake.mesh.triangleCount() / 3.0);
        const Mesh coarse = ExportFolder(scratch.path("out")).readMesh(2);
        Pose pose;
        Player(bake.manifest, coarse, *bake.texture()).pose(framesAt(bake.manifest.clips[1], 0.4), Normals::None, pose);
        const std::vector<Vec3> full = decodedAt(bake, 0.4, 1).positions;
        const PointTree tree(full);
        for (const Vec3& position : pose.positions)
            CHECK_NEAR(position, (full[tree.nearest(position)]));
        CHECK_BELOW(Bounds::of(full).diagonal() - Bounds::of(pose.positions).diagonal(), 0.02);
    }

    static void fitsFlatAndTinyPieces()
    {
        const Quat turn = glm::angleAxis(2.5F, glm::normalize(Vec3(1, 2, 3)));
        for (const float size : {1.0F, 1e-6F}) {
            const std::vector<Vec3> flat{{0, 0, 0}, {size, 0, 0}, {0, size, 0}};
            const Affine fit = PieceFitter(flat).fit(std::vector{turn * flat[0], turn * flat[1], turn * flat[2]}, 1e-5,
                                                     FitFreedom::Rigid);
            CHECK_NEAR(fit[2], (turn * Vec3(0, 0, 1)));
        }
    }

    static void keepsTouchingPiecesApartAndNamesThoseThatBend()
    {
        PointCache cache = tumblingBricks(5, 8);
        cache.positions.back() += 0.5F;
        const Scratch scratch;
        ImportSettings files;
        files.model = scratch.write("wall.obj", "o wall\n" + brickRowObj(5));
        files.cache = scratch.write("wall.pc2", pc2Of(cache));
        BakeSettings settings;
        settings.mode = Mode::Rigid;
        const Bake bake = bakeOf(importModel(files), settings);
        QCOMPARE(bake.manifest.elements, 5U);
        QCOMPARE(bake.mesh.triangleCount(), 60U);
        QVERIFY2(bake.warnings.value(0).text.contains("1 of 5 pieces") &&
                     bake.warnings.value(0).text.contains("piece 4 of \"wall\""),
                 qPrintable(textsOf(bake.warnings).join(' ')));
    }

    static void findsTheSmallestBakeWithinABudget()
    {
        const auto search = [](const std::shared_ptr<const Source>& source, Tolerance budget) {
            BakeSettings settings;
            settings.maxError = budget;
            settings.size.kind = TextureSize::Kind::Tight;
            Progress progress;
            return bakeWithinBudget(Scene::prepare(source, settings), "asset", progress);
        };
        const auto straight = movingBrick([](int frame) { return LocalTransform{{0.1 * frame, 0, 0}}; });
        // The shader reaches a frame a thousandth of its interval early, which here is 1.2 mm.
        QCOMPARE(search(straight, {1.3}).manifest.frameCount(), 2);
        const Bake cornering =
            search(movingBrick([](int frame) { return LocalTransform{{std::abs(frame % 6 - 3), 0, 0}}; }), {1});
        QCOMPARE(cornering.manifest.frameCount(), 5);

        const Bake exact = search(randomRig({}), {0.002});
        QVERIFY(!exact.missesTolerance());
        QVERIFY(exact.manifest.encoding == Encoding::Rgba || exact.manifest.encoding == Encoding::Float);
        const Bake impossible = search(randomRig({}), {0});
        QVERIFY(impossible.missesTolerance() && impossible.choice.contains("the nearest is"));

        Warnings none;
        const Project collapse = openProject(repositoryFile("resources/samples/collapse.boneless"), none);
        QCOMPARE(search(importModel(collapse.import), {0.1, true}).manifest.mode, Mode::Rigid);
    }

    static void fitsBonesToCloth()
    {
        Warnings none;
        Project banner = openProject(repositoryFile("resources/samples/banner.boneless"), none);
        const auto source = importModel(banner.import);
        banner.bake.mode = Mode::Auto;
        banner.bake.weights = 3;
        const auto bakeWith = [&](int bones, int threads) {
            banner.bake.bones = bones;
            Bake bake;
            withThreads(threads, [&] { bake = bakeOf(source, banner.bake); });
            return bake;
        };
        const Bake bake = bakeWith(24, 2);
        QCOMPARE(bake.manifest.mode, Mode::Skin);
        QCOMPARE(bake.manifest.elements, 24U);
        QCOMPARE(bake.manifest.channels.influences, 3);
        CHECK_BELOW(bake.accuracy.rmsError, 1e-3 * bake.scene.model->size());
        CHECK_BELOW(bake.accuracy.rmsError, bakeWith(6, 2).accuracy.rmsError / 3);
        QVERIFY(bake.texture()->bytes == bakeWith(24, 1).texture()->bytes);
    }

    static void fitsTheLargeRigInTheStatedSizes()
    {
        const auto sizeOf = [](Mode mode, Encoding encoding, std::size_t elements) {
            Manifest manifest;
            manifest.mode = mode;
            manifest.encoding = encoding;
            manifest.normals = Normals::None;
            manifest.elements = elements;
            manifest.clips.emplace_back().intervals = 100;
            manifest.layOutSections();
            return fitTexture(manifest, {}).chosen;
        };
        QVERIFY(sizeOf(Mode::Absolute, Encoding::Rgba, 100'000) == (Extent{8192, 4096}));
        QVERIFY(sizeOf(Mode::Skin, Encoding::Rgba, 100) == (Extent{512, 256}));
        QVERIFY(sizeOf(Mode::Skin, Encoding::Packed, 100) == (Extent{256, 256}));
    }

    static void refusesWhatDoesNotFitWithSettingsThatDo()
    {
        BakeSettings settings;
        settings.mode = Mode::Relative;
        settings.size = {TextureSize::Kind::Manual, 64, 48};
        CHECK_REFUSED(bakeOf(randomRig({}), settings),
                      "18 frames, and only 12 fit 64x48. Use one of: --size 128x64; --step 2; --frames 6");
        settings.range.step = 2;
        QCOMPARE(bakeOf(randomRig({}), settings).manifest.height, 48);
        settings.dataChannel = 0;
        CHECK_REFUSED(bakeOf(randomRig({}), settings), "--data-channel 1");
    }

    static void digitsSurviveHalfFloatsAndFlipping()
    {
        for (Index digit = 0; digit < digitBase; ++digit) {
            const Vec2 uv = uvOfDigits({digit, digit});
            QVERIFY(digitsOfUv({static_cast<float>(qfloat16(uv.x)), static_cast<float>(qfloat16(uv.y))}) ==
                    (Digits{digit, digit}));
            QVERIFY(digitsOfUv({uv.x, static_cast<float>(qfloat16(1 - uv.y))}) == (Digits{digit, digit}));
        }
    }
};

REGISTER_TEST(BakeTest)

} // namespace
} // namespace boneless

#include "bake_test.moc"
