#include "core/paint/brush.h"
#include "tests/support/props.h"
#include "tests/support/random_rig.h"

namespace boneless {
namespace {

class PaintTest : public QObject {
    Q_OBJECT

    static Spot spotNear(const Canvas& canvas, const Vec3& place)
    {
        return canvas.tree().nearest(place).value_or(Spot{});
    }

    static float shareNear(const Canvas& canvas, const MaskValues& values, const Vec3& place)
    {
        const Spot spot = spotNear(canvas, place);
        return shareOf(valueAt(values, canvas.faces()[spot.face], spot.weights));
    }

    /// A sheet of 1 m, and a second 1 cm behind it.
    static Workbench twoSheets()
    {
        return Workbench(PropBuilder()
                             .sheet({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, 20)
                             .sheet({0, 0, -0.01}, {1, 0, 0}, {0, 1, 0}, 20)
                             .source());
    }

private Q_SLOTS:
    static void findsIslandsAcrossSeams()
    {
        const Workbench bench(PropBuilder()
                                  .box({0, 0, 0}, {1, 1, 1})
                                  .tube({3, 0, 0}, 0.5, 1, 8, 2)
                                  .object("other")
                                  .box({1, 0, 0}, {2, 1, 1})
                                  .source());
        const Canvas& canvas = *bench.canvas;
        QCOMPARE(canvas.islands().count(), 3);
        QCOMPARE(canvas.points().size(), 8 + 24 + 8);
        QCOMPARE(facesInScope(canvas, 0, Scope::Face).size(), 2); // Both halves of the quad.
        QCOMPARE(facesInScope(canvas, 0, Scope::Island).size(), 12);
        QCOMPARE(facesInScope(canvas, 0, Scope::Object).size(), 12 + 32);
        QCOMPARE(facesInScope(canvas, 0, Scope::Material).size(), 12 + 32 + 12);
        QVERIFY(facesInScope(canvas, 0, Scope::UvIsland).size() < 12);
    }

    static void brushStaysOnItsSurfaceUnlessItPierces()
    {
        const Workbench bench = twoSheets();
        const Canvas& canvas = *bench.canvas;
        Footprint footprint(canvas);
        footprint.spread(spotNear(canvas, {0.5, 0.5, 1}), 0.21F);
        const auto within = std::ranges::count_if(
            canvas.points(), [](const Vec3& p) { return p.z == 0 && glm::distance(p, Vec3(0.5, 0.5, 0)) <= 0.21F; });
        QCOMPARE(std::ssize(footprint.touches()), within);
        for (const Footprint::Touch& touch : footprint.touches())
            QCOMPARE(canvas.points()[touch.point].z, 0);
        footprint.pierce(canvas.points(), {{0.5, 0.5, 1}, {0, 0, -1}}, 0.21F);
        QCOMPARE(std::ssize(footprint.touches()), 2 * within);
    }

    static void brushCrossesFacesLargerThanItself()
    {
        const Workbench bench(PropBuilder().box({0, 0, 0}, {1, 1, 1}).source());
        Footprint footprint(*bench.canvas);
        footprint.spread(spotNear(*bench.canvas, {0.95, 0.9, 2}), 0.2F);
        QCOMPARE(footprint.touches().size(), 1);
        QCOMPARE(footprint.faces().size(), 1);
    }

    static void strokesAddEraseSetAndSmooth()
    {
        const Workbench bench = twoSheets();
        const Canvas& canvas = *bench.canvas;
        Footprint footprint(canvas);
        footprint.spread(spotNear(canvas, {0.5, 0.5, 1}), 0.2F);
        const auto after = [&](const Brush& brush, float start, float pressure, const Vec3& place) {
            Stroke stroke(canvas, MaskValues(canvas.points().size(), weightOf(start)), brush);
            for (int dab = 0; dab < 3; ++dab)
                stroke.dab(footprint.touches(), pressure);
            return shareNear(canvas, stroke.values(), place);
        };
        const Vec3 centre(0.5, 0.5, 0);
        CHECK_BELOW(std::abs(after({BrushMode::Add, 0.4F}, 0.1F, 1, centre) - 0.5), 1e-3);
        CHECK_BELOW(std::abs(after({BrushMode::Add, 0.4F}, 0.1F, 0.5F, centre) - 0.3), 1e-3);
        CHECK_BELOW(std::abs(after({BrushMode::Erase, 0.4F}, 0.9F, 1, centre) - 0.5), 1e-3);
        CHECK_BELOW(std::abs(after({BrushMode::Set, 1, 0.5F, 0.25F}, 0.9F, 1, centre) - 0.25), 1e-3);
        CHECK_BELOW(std::abs(after({BrushMode::Add, 1, 1}, 0, 1, {0.6, 0.5, 0}) - 0.5), 2e-3);
        QCOMPARE(after({BrushMode::Add, 1, 0}, 0, 1, {0.65, 0.5, 0}), 1);

        Stroke smoothing(canvas, *bench.maskOf([](const Vec3& p) { return p.x > 0.51F ? 1 : 0; }), {BrushMode::Smooth});
        smoothing.dab(footprint.touches(), 1);
        CHECK_BELOW(std::abs(shareNear(canvas, smoothing.values(), centre) - 4.0 / 13), 1e-3);
    }

    static void fillsWithGradients()
    {
        const Workbench bench = twoSheets();
        const Canvas& canvas = *bench.canvas;
        CHECK_BELOW(std::abs(shareNear(canvas, linearGradient(canvas, {0.2, 0, 0}, {0.6, 0, 0}), {0.3, 0.9, 0}) - 0.25),
                    1e-3);
        CHECK_BELOW(std::abs(shareNear(canvas, inverted(radialGradient(canvas, {0, 0, 0}, 1)), {0.3, 0.4, 0}) - 0.5),
                    1e-3);
        const MaskValues mirrored = Mirror(canvas, 0).symmetrised(radialGradient(canvas, {0, 0, 0}, 0.4F));
        CHECK_BELOW(std::abs(shareNear(canvas, mirrored, {0.9, 0, 0}) - 0.75), 2e-3);
    }

    static void gradientRunsAlongTheSurfaceNotThroughTheAir()
    {
        // A hairpin, whose far end is close to its root.
        const Workbench bench(PropBuilder()
                                  .sheet({0, 0, 0}, {0, 0, 0.01}, {0, 1, 0}, 10)
                                  .sheet({0, 1, 0}, {0, 0, 0.01}, {0.125, 0, 0}, 10)
                                  .sheet({0.125, 1, 0}, {0, 0, 0.01}, {0, -1, 0}, 10)
                                  .source());
        const Canvas& canvas = *bench.canvas;
        const MaskValues values =
            gradientAlongSurface(canvas, std::vector(canvas.points().size(), true), std::vector{Vec3(0)});
        CHECK_BELOW(0.99, shareNear(canvas, values, {0.125, 0, 0}));
        CHECK_BELOW(std::abs(shareNear(canvas, values, {0.0625, 1, 0}) - 0.5), 0.01);
        QVERIFY(std::ranges::min(values) > 0);
    }

    static void mirrorsFaces()
    {
        const Workbench bench(PropBuilder()
                                  .box({-2, 0, 0}, {-1, 1, 1})
                                  .box({1, 0, 0}, {2, 1, 1}, 3)
                                  .box({-0.5, 0, 0}, {0.5, 1, 1})
                                  .source());
        QCOMPARE(Mirror(*bench.canvas, 0).withCounterparts(facesInScope(*bench.canvas, 0, Scope::Island)).size(),
                 12 + 108);
    }

    static void startsFromWhatTheFileHas()
    {
        const Workbench arm = Workbench::ofSample("arm");
        const MaskValues red = maskFromFile(*arm.canvas, {MaskSource::Kind::Color, "r"});
        QCOMPARE(shareNear(*arm.canvas, red, {0, 0.1, 0}), 0);
        QCOMPARE(shareNear(*arm.canvas, red, {0, 0.5, 0}), 1);
        QVERIFY(maskSourceValues(*arm.canvas, MaskSource::Kind::AlphaId).contains("255"));
        QVERIFY(!facesFromFile(*arm.canvas, {MaskSource::Kind::AlphaId, "255"}).empty());
        CHECK_REFUSED(maskFromFile(*arm.canvas, {MaskSource::Kind::Object, "Leg"}), "Choose among \"Arm\"");

        const Workbench axolotl = Workbench::ofSample("axolotl");
        const MaskValues tail = maskFromFile(*axolotl.canvas, {MaskSource::Kind::Bone, "tail1"});
        const MaskValues tip = maskFromFile(*axolotl.canvas, {MaskSource::Kind::Bone, "tail3"});
        QVERIFY(std::ranges::max(tip) > 2000 && std::ranges::count(tail, 0) > 0);
        QVERIFY(std::ranges::equal(tip, tail, std::less_equal()));
    }
};
REGISTER_TEST(PaintTest)

} // namespace
} // namespace boneless

#include "paint_test.moc"
