#include "core/paint/polygons.h"
#include "core/parts/snapping.h"
#include "tests/support/props.h"

namespace boneless {
namespace {

class PolygonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void keepsTheFilesOwnPolygonsHoweverBent()
    {
        const Scratch scratch;
        const Workbench bench(importFile(scratch.write(
            "bent.obj", "v 9 9 9\nv 0 0 0\nv 1 0 0\nv 1 1 1\nv 0 1 0\nv 2 0 0\nv 3 0.5 0\nv 2 1 0\nv -1 0 0\n"
                        "f 2 3 4 5\nf 3 6 7 8 4\nf 9 2 5\n")));
        const Canvas& canvas = *bench.canvas;
        QCOMPARE(canvas.polygons().groupOf, (std::vector<Index>{0, 0, 1, 1, 1, 2}));
        QCOMPARE(outlineOfPolygon(canvas, 3).size(), 5);
        // All over the quad, an edge is taken that runs along its outline.
        const std::array middles{Vec3(0.5, 0, 0), Vec3(1, 0.5, 0.5), Vec3(0.5, 1, 0.5), Vec3(0, 0.5, 0)};
        for (const Index face : {0, 1}) {
            for (const Vec3& weights : {Vec3(0.49, 0.49, 0.02), Vec3(0.49, 0.02, 0.49), Vec3(0.02, 0.49, 0.49)})
                QVERIFY(std::ranges::count(middles, snapped(canvas, {face, weights}, Snap::Hinge, {}).pivot) == 1);
        }
    }

    static void findsTheQuadsOfAFileOfTriangles()
    {
        const Workbench bench(
            PropBuilder().object("Shapes").box({0, 0, 0}, {1, 5, 0.2}, 2).tube({3, 0, 0}, 1, 2, 8, 3).source());
        QCOMPARE(bench.canvas->polygons().count(), 6 * 4 + 8 * 3);
        QCOMPARE(wholePolygons(*bench.canvas, std::array<Index, 2>{1, 6}), (std::vector<Index>{0, 1, 6, 7}));
    }
};

REGISTER_TEST(PolygonsTest)

} // namespace
} // namespace boneless

#include "polygons_test.moc"
