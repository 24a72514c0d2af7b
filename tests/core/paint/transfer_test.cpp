#include "tests/support/props.h"

#include <random>

namespace boneless {
namespace {

class TransferTest : public QObject {
    Q_OBJECT

    /// A slide 2 mm off the barrel that it encloses, and a grip. `place` moves the whole.
    struct Gun {
        bool isOneObject = true;
        int cells = 2;
        float slideRadius = 0.022F;
        Vec3 slideShift{0};
        float scale = 1;
        bool isReordered = false;

        PropBuilder build() const
        {
            PropBuilder builder;
            std::vector<std::function<void()>> steps{
                [&] { begin(builder, "barrel").tube({0, 0, 0}, 0.02F * scale, 0.2F * scale, 8 * cells, cells); },
                [&] {
                    begin(builder, "slide")
                        .tube(slideShift * scale, slideRadius * scale, 0.18F * scale, 8 * cells, 2 * cells);
                },
                [&] {
                    begin(builder, "grip").box(Vec3(0.03, 0, -0.01) * scale, Vec3(0.15, 0.04, 0.01) * scale, cells);
                }};
            if (isReordered)
                std::ranges::reverse(steps);
            for (const auto& step : steps)
                step();
            return builder;
        }
        PropBuilder& begin(PropBuilder& builder, const QString& name) const
        {
            return isOneObject ? builder : builder.object(name);
        }
    };

    static Project paintedGun(bool isOneObject)
    {
        Workbench bench(Gun{isOneObject}.build().source());
        Part& slide = bench.addTurningPart("slide", 0, {0, 0.1, 0}, 0.05F);
        slide.motions[0].kind = MotionKind::Slide;
        slide.phases = bench.maskOf([](const Vec3& p) { return p.y / 0.18F; });
        const Index face = bench.canvas->tree().cast({{-1, 0.1, 0.001}, {1, 0, 0}}).value_or(Spot{}).face;
        const std::vector<Index> faces = facesInScope(*bench.canvas, face, Scope::Island);
        bench.project.rig.faceParts = relabelled({}, *bench.canvas, faces, 1);
        bench.project.outfit.addBody();
        bench.project.outfit.faceZones = relabelled({}, *bench.canvas, faces, 31);
        bench.project.bake.sockets = {{"sight", Socket::Kind::Point, {}, 0, {-0.022, 0.17, 0}},
                                      {"grip", Socket::Kind::Piece, {}, 2}};
        return bench.project;
    }

    static FittedProject fitted(const Project& project, const Workbench& changed)
    {
        Progress progress;
        return fitProject(project, *changed.canvas, progress);
    }

    static void checkCarried(const Gun& gun, bool wasOneObject)
    {
        const Workbench changed(gun.build().source());
        const FittedProject fit = fitted(paintedGun(wasOneObject), changed);
        const Surface& surface = *changed.canvas->surface();
        const Part& slide = fit.project.rig.parts[0];
        QVERIFY(fit.wasCarried);
        for (Index face = 0; face < surface.faces.size(); ++face) {
            const Vec3 corner = surface.points[surface.faces[face][0]] / gun.scale - gun.slideShift;
            const bool isSlide = changed.canvas->islands().groupOf[surface.faces[face][0]] == 1;
            QCOMPARE(labelAt(fit.project.rig.faceParts, face), isSlide ? 1 : 0);
            QCOMPARE(labelAt(fit.project.outfit.faceZones, face), isSlide ? 31 : 0);
            if (isSlide)
                CHECK_BELOW(std::abs(shareOf((*slide.phases)[surface.faces[face][0]]) - corner.y / 0.18), 0.01);
        }
        CHECK_BELOW(glm::distance(slide.pivot / gun.scale, Vec3(0, 0.1, 0) + gun.slideShift), 1e-3);
        CHECK_BELOW(std::abs(slide.motions[0].driver.amplitude / gun.scale - 0.05), 5e-4);
        CHECK_BELOW(
            glm::distance(fit.project.bake.sockets[0].point / gun.scale, Vec3(-0.022, 0.17, 0) + gun.slideShift), 1e-3);
        QCOMPARE(fit.project.bake.sockets[1].piece, gun.isReordered ? 0 : 2);
        QVERIFY(fit.doubtfulFaces.empty());
    }

private Q_SLOTS:
    static void leavesAnUnchangedModelAlone()
    {
        const FittedProject fit = fitted(paintedGun(true), Workbench(Gun().build().source()));
        QVERIFY(!fit.wasCarried && fit.warnings.isEmpty() && fit.project == paintedGun(true));
    }

    static void movesThePivotOfAnObjectThatAlsoGainedAnIsland()
    {
        const auto base = [] { return PropBuilder().object("base").box({0, 0, 0}, {1, 0.5, 1}, 2).object("lid"); };
        Workbench bench(base().box({0, 0.5, 0}, {1, 0.75, 1}, 2).source());
        bench.giveObject(bench.addTurningPart("lid", 0, {0.5, 0.5, 0}, 90).id, "lid");
        const Workbench changed(
            base().box({0, 0.5, -0.6}, {1, 0.75, 0.4}, 2).box({0.3, 0.76, -0.2}, {0.7, 1.3, 0.2}).source());
        CHECK_NEAR(fitted(bench.project, changed).project.rig.parts[0].pivot, (0.5, 0.5, -0.6));
    }

    static void followsOtherVerticesInAnotherOrder()
    {
        checkCarried({.cells = 5, .isReordered = true}, true);
        checkCarried({.isOneObject = false, .cells = 3, .isReordered = true}, false);
    }

    static void followsObjectsThatWereSplitOrJoined()
    {
        checkCarried({.isOneObject = false, .cells = 3}, true);
        checkCarried({.isOneObject = true, .cells = 3}, false);
    }

    static void keepsTheSlideOffTheBarrelThatIsNowNearer()
    {
        checkCarried({.cells = 3, .slideRadius = 0.0205F}, true);
        checkCarried({.isOneObject = false, .cells = 3, .slideRadius = 0.0205F}, false);
    }

    static void followsAnIslandThatMoved() { checkCarried({.slideShift = {0, -0.05, 0}}, true); }

    static void followsAChangeOfUnit()
    {
        checkCarried({.cells = 3, .scale = 100}, true);
        checkCarried({.scale = 0.1F}, true);
    }

    static void doubtsNewGeometryAndSaysSo()
    {
        Workbench changed(Gun{false}.build().object("scope").box({-0.08, 0.05, -0.01}, {-0.05, 0.15, 0.01}).source());
        const FittedProject fit = fitted(paintedGun(false), changed);
        QCOMPARE(fit.doubtfulFaces.size(), 12);
        changed.project = paintedGun(false);
        QVERIFY(textsOf(changed.bake().warnings).join(u' ').contains("doubtful on 12 triangles of \"scope\""));
    }

    static void tellsManyEqualLeavesApart()
    {
        std::vector<Vec3> places;
        places.reserve(1000);
        for (int leaf = 0; leaf < 500; ++leaf)
            places.emplace_back(leaf % 10, leaf / 10 % 10, leaf / 100);
        const auto crown = [&] {
            PropBuilder builder;
            for (const Vec3& place : places)
                builder.sheet(place * 0.05F, {0.04, 0, 0}, {0, 0.04, 0}, 1);
            return Workbench(builder.source());
        };
        const auto pattern = [](const Vec3& p) {
            return std::fmod(std::floor(p.x * 20 + 0.1F) + std::round(p.z * 20), 2.0F);
        };
        Workbench before = crown();
        before.addTurningPart("leaves", 0, {}, 1).weights = before.maskOf(pattern);
        std::ranges::shuffle(places, std::mt19937(7));
        const Workbench after = crown();
        QVERIFY(fitted(before.project, after).project.rig.parts[0].weights == after.maskOf(pattern));
    }
};
REGISTER_TEST(TransferTest)

} // namespace
} // namespace boneless

#include "transfer_test.moc"
