#include "app/editor/paint/pivot_tool.h"
#include "app/editor/widgets/curve_editor.h"
#include "core/parts/pivots.h"
#include "tests/support/props.h"
#include "tests/support/window_driver.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>
#include <QTreeWidget>

namespace boneless {
namespace {

class PaintWindowTest : public QObject, WindowDriver {
    Q_OBJECT

    static PropBuilder chest(int cells)
    {
        return PropBuilder()
            .object("Base")
            .box({0, 0, 0}, {1, 0.5, 1}, cells)
            .object("Lid")
            .box({0, 0.5, 0}, {1, 0.75, 1}, cells);
    }

    float weightAt(const Vec3& place) const
    {
        const Canvas& canvas = *window().session().canvas();
        const Spot spot = canvas.tree().nearest(place).value_or(Spot{});
        return shareOf(valueAt(window().session().mask(), canvas.faces()[spot.face], spot.weights));
    }

    std::unique_ptr<Scratch> m_scratch;
    QString m_model;

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_model = m_scratch->write("chest.obj", chest(8).obj());
        QVERIFY(openWindow(m_model));
        QCOMPARE(window().session().state().workspace, Workspace::Parts);
    }

    void cleanup() { closeWindow(); }

    void rigsALidUndoesRedoesSavesReopensAndExports()
    {
        const Project blank = project();
        drag({pixelOf({0.5, 0.75, 0.5})});
        QCOMPARE(project().rig.parts.size(), 1);
        QCOMPARE(project().rig.parts[0].name, "lid");
        QCOMPARE(facesOfPart(1), 6 * 128);

        trigger("pivotTool");
        choose("snap", static_cast<int>(Snap::Hinge));
        drag({pixelOf({1, 0.505, 0.2})});
        CHECK_NEAR(project().rig.parts[0].pivot, (1, 0.5, 0.1875));
        CHECK_NEAR(project().rig.parts[0].motions[0].axis, (0, 0, -1));
        const Vec3 pivot = project().rig.parts[0].pivot;
        const Vec3 onArrow =
            pivot + Vec3(0, 0.85F * PivotTool::arrowLength * window().viewport().lens().pixelSize(pivot), 0);
        drag({pixelOf(onArrow), pixelOf(onArrow + Vec3(0, 0.25, 0))});
        CHECK_BELOW(glm::distance(project().rig.parts[0].pivot, pivot + Vec3(0, 0.25, 0)), 0.01);
        type(*part<QDoubleSpinBox>("pivotY").findChild<QLineEdit*>(), "50");
        press("flipAxis");
        type(*part<QDoubleSpinBox>("amplitude").findChild<QLineEdit*>(), "-90");
        QVERIFY(settles());

        const QImage closed = window().viewport().grabFramebuffer();
        QTest::keyClick(&part<QSlider>("slider lid"), Qt::Key_End);
        QVERIFY(differingShare(closed, window().viewport().grabFramebuffer()) > 0.03);

        const Project rigged = project();
        QCOMPARE(undoStack().count(), 6);
        undoStack().setIndex(0);
        QVERIFY(settles() && project() == blank);
        undoStack().setIndex(6);
        QVERIFY(settles() && project() == rigged);

        triggerAndChoose("saveAs", m_scratch->path("chest.boneless"));
        QVERIFY(openWindow(m_scratch->path("chest.boneless")));
        QVERIFY(project() == rigged);
        QVERIFY(QDir().mkpath(m_scratch->path("out")));
        answerFirstExport(Engine::Godot, m_scratch->path("out"));
        press("exportNow");
        QVERIFY(settles());
        QCOMPARE(runProgram("boneless",
                            {"pose", m_scratch->path("out"), "--set", "lid=1", "--out", m_scratch->path("open.obj")})
                     .exitCode,
                 0);
        CHECK_NEAR(Bounds::of(cornersOfObj(readFile(m_scratch->path("open.obj")))).max, (1.25, 1.5, 1));
    }

    void drawsTheGizmoOnThePivotFromEveryView() const
    {
        drag({pixelOf({0.5, 0.75, 0.5})});
        trigger("pivotTool");
        for (int turn = 0; turn < 3; ++turn) {
            drag({{20, 20}, {110, 35}}, Qt::AltModifier);
            const Vec3 pivot = project().rig.parts[0].pivot;
            const float length = PivotTool::arrowLength * window().viewport().lens().pixelSize(pivot);
            const QColor onArrow =
                window().viewport().grabFramebuffer().pixelColor(pixelOf(pivot + Vec3(0, 0.6F * length, 0)));
            trigger("pickTool");
            QVERIFY(onArrow !=
                    window().viewport().grabFramebuffer().pixelColor(pixelOf(pivot + Vec3(0, 0.6F * length, 0))));
            trigger("pivotTool");
        }
    }

    void aStrokeIsOneStepShowsAtOnceAndEscCancelsIt() const
    {
        trigger("weightTool");
        const std::vector path{pixelOf({0.25, 0.75, 0.5}), pixelOf({0.75, 0.75, 0.5})};
        const QImage before = window().viewport().grabFramebuffer();
        drag(path, {}, [&] {
            QVERIFY(differingShare(before, window().viewport().grabFramebuffer()) > 0.003);
            QTest::keyClick(&window().viewport(), Qt::Key_Escape);
        });
        QCOMPARE(undoStack().count(), 0);
        QVERIFY(std::ranges::all_of(window().viewport().state().marks.all(),
                                    [](const Mark& mark) { return mark.value == 0; }));

        drag(path);
        QCOMPARE(undoStack().count(), 1);
        QCOMPARE(weightAt({0.5, 0.75, 0.5}), 1);
        QCOMPARE(weightAt({0.5, 0.75, 0}), 0);
        drag({pixelOf({0.5, 0.75, 0.5})}, Qt::ControlModifier);
        QCOMPARE(weightAt({0.5, 0.75, 0.5}), 0);
        trigger("invertMask");
        QCOMPARE(weightAt({0.5, 0.75, 0.5}), 1);

        trigger("linearTool");
        drag({pixelOf({0.5, 0.01, 1}), pixelOf({0.5, 0.74, 1})});
        CHECK_BELOW(std::abs(weightAt({0.5, 0.375, 1}) - 0.5), 0.06);
    }

    void paintsTheMirrorImageWithATabletsPressure() const
    {
        trigger("weightTool");
        trigger("toggleMirror");
        const QPoint pixel = pixelOf({0.125, 0.75, 0.5});
        QTabletEvent touch(QEvent::TabletPress, QPointingDevice::primaryPointingDevice(), pixel, pixel, 0.5, 0, 0, 0, 0,
                           0, {}, Qt::LeftButton, Qt::LeftButton);
        QApplication::sendEvent(&window().viewport(), &touch);
        drag({pixel});
        CHECK_BELOW(std::abs(weightAt({0.125, 0.75, 0.5}) - 0.5), 0.01);
        CHECK_BELOW(std::abs(weightAt({0.875, 0.75, 0.5}) - 0.5), 0.01);
    }

    void picksTheModelWhereItHasMovedTo() const
    {
        drag({pixelOf({0.5, 0.75, 0.5})});
        choose("motionKind", static_cast<int>(MotionKind::Slide));
        press("alongY");
        type(*part<QDoubleSpinBox>("amplitude").findChild<QLineEdit*>(), "10");
        QVERIFY(settles());
        QTest::keyClick(&part<QSlider>("slider lid"), Qt::Key_End);
        trigger("weightTool");
        drag({pixelOf({0.5, 0.75 + project().rig.parts[0].motions[0].driver.amplitude, 0.5})}, Qt::ControlModifier);
        QCOMPARE(weightAt({0.5, 0.75, 0.5}), 0);
        QCOMPARE(weightAt({0.5, 0.75, 0.125}), 1);
    }

    void boxAndLassoTakeWhatIsInSightUnlessThrough() const
    {
        const QRect all = window().viewport().rect().adjusted(2, 2, -2, -2);
        trigger("boxTool");
        drag({all.topLeft(), all.bottomRight()});
        QCOMPARE(facesOfPart(1), 5 * 128);
        trigger("toggleThrough");
        drag({all.topLeft(), all.bottomRight()});
        QCOMPARE(facesOfPart(1), 12 * 128);
        trigger("lassoTool");
        drag({all.topLeft(), all.topRight(), all.bottomRight()}, Qt::ControlModifier);
        QVERIFY(facesOfPart(1) > 3 * 128 && facesOfPart(1) < 9 * 128);
    }

    void isolatesAPartAndPicksThroughWhatIsHidden() const
    {
        part<QPushButton>("addParts").menu()->actions().front()->trigger();
        QVERIFY(settles());
        QCOMPARE(project().rig.parts.size(), 2);
        const QImage whole = window().viewport().grabFramebuffer();
        trigger("hidePart");
        QVERIFY(differingShare(whole, window().viewport().grabFramebuffer()) > 0.02);
        press("addPart");
        QVERIFY(settles());
        drag({pixelOf({0.5, 0.5, 0.5})});
        QCOMPARE(facesOfPart(1), 0);
        QCOMPARE(facesOfPart(3), 6 * 128);
    }

    void editsACurveAndTriggersItsClip() const
    {
        drag({pixelOf({0.5, 0.75, 0.5})});
        choose("driver", static_cast<int>(DriverKind::Curve));
        type(part<QLineEdit>("driverClip"), "bang");
        QVERIFY(settles());
        QTest::qWait(50);
        auto& curve = part<CurveEditor>("curve");
        QTest::mouseDClick(&curve, Qt::LeftButton, {}, curve.pixelOf({0.6F, 0.8F}).toPoint());
        const std::vector<CurveKey> keys = project().rig.parts[0].motions[0].driver.keys;
        QCOMPARE(keys.size(), 4);
        CHECK_BELOW(std::abs(keys[2].seconds - 0.6) + std::abs(keys[2].value - 0.8), 0.04);
        QVERIFY(settles() && project().rig.parameters.empty());
        press("triggerClip");
        QCOMPARE(window().playback().clip()->name, "bang");
        QVERIFY(window().playback().isPlaying());
    }

    void offersAnUndoableReloadThatCarriesThePaint() const
    {
        drag({pixelOf({0.5, 0.75, 0.5})});
        m_scratch->write("chest.obj", chest(3).object("Lock").box({0.4, 0.2, 1}, {0.6, 0.4, 1.2}).obj());
        QTRY_VERIFY(part<QWidget>("modelBanner").isVisible());
        press("acceptBanner");
        QVERIFY(settles());
        QCOMPARE(facesOfPart(1), 6 * 18);
        QVERIFY(!window().session().state().doubtfulFaces.empty() && part<QWidget>("modelBanner").isVisible());
        undoStack().undo();
        QVERIFY(settles());
        QCOMPARE(facesOfPart(1), 6 * 128);
        QCOMPARE(bake().mesh.triangleCount(), 12 * 128);
    }

    void aStrokeOnAnAnimatedModelDoesNotBakeItsMotionAgain()
    {
        QVERIFY(openWindow(repositoryFile("resources/samples/axolotl.glb")));
        part<QTabBar>("workspaces").setCurrentIndex(1);
        trigger("weightTool");
        QTest::qWait(50);
        const QPoint centre = window().viewport().rect().center();
        press("addPart");
        QVERIFY(settles());
        trigger("fillMask");
        QVERIFY(settles());
        QCOMPARE(undoStack().count(), 2);
        const std::shared_ptr<const Model> model = bake().scene.model;
        drag({centre - QPoint(40, 0), centre, centre + QPoint(40, 0)}, Qt::ControlModifier);
        QCOMPARE(undoStack().count(), 3);
        QVERIFY(window().playback().isPlaying() && bake().manifest.mode == Mode::Skin && bake().scene.model == model);
    }

    void dressesAFigureFindsZonesAndPaintsOverThem()
    {
        QVERIFY(openWindow(repositoryFile("resources/samples/outfit.glb")));
        part<QTabBar>("workspaces").setCurrentIndex(2);
        trigger("toStart");
        QMenu* garments = part<QPushButton>("addGarment").menu();
        for (const char* name : {"Shirt", "Jacket"}) {
            Q_EMIT garments->aboutToShow();
            const QList<QAction*> actions = garments->actions();
            (*std::ranges::find(actions, name, &QAction::text))->trigger();
            QVERIFY(settles());
        }
        press("findZones");
        QVERIFY(settles() && settles());
        const std::vector<ZoneMask> dressed = window().viewport().state().instance.hiddenZones;
        QVERIFY(dressed[0] != 0 && dressed[1] != 0 && dressed[2] == 0);
        QCOMPARE(part<QComboBox>("paintView").currentIndex(), static_cast<int>(PaintView::Material));
        const QImage before = window().viewport().grabFramebuffer();
        part<QTreeWidget>("layers").topLevelItem(2)->setCheckState(0, Qt::Unchecked);
        QCOMPARE(window().viewport().state().instance.hiddenZones[1], 0);
        QVERIFY(differingShare(before, window().viewport().grabFramebuffer()) > 0.005);

        press("addZone");
        QVERIFY(settles());
        const int zone = window().session().state().zone;
        drag({pixelOf({0, 1.6, 0.1})});
        QVERIFY(std::ranges::count(*project().outfit.faceZones, zone) > 10);
        part<QTabBar>("workspaces").setCurrentIndex(0); // There no poke-through is marked, which comes with a delay.
        trigger("alone");
        QApplication::processEvents();
        const QImage baked = window().viewport().grabFramebuffer();
        window().document().edit({}, [](Project& edited) { edited.bake.mode = Mode::Skeletal; });
        QVERIFY(settles());
        QCOMPARE(bake().manifest.mode, Mode::Skeletal);
        CHECK_BELOW(differingShare(baked, window().viewport().grabFramebuffer()), 2e-3);
    }
};
REGISTER_TEST(PaintWindowTest)

} // namespace
} // namespace boneless

#include "paint_window_test.moc"
