#include "app/editor/widgets/curve_editor.h"
#include "core/parts/pivots.h"
#include "tests/support/props.h"
#include "tests/support/window_driver.h"
#include "viewport/viewport_labels.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QMenu>
#include <QSlider>
#include <QStatusBar>
#include <QToolButton>
#include <QTreeWidget>

namespace boneless {
namespace {

/// Masks, pivots and wind, on a wall with a post in front of it.
class MaskWindowTest : public QObject, WindowDriver {
    Q_OBJECT

    float weightAt(float x, float y) const
    {
        const Canvas& canvas = *window().session().canvas();
        const Spot spot = canvas.tree().nearest({x, y, 0}).value_or(Spot{});
        return shareOf(valueAt(window().session().mask(), canvas.faces()[spot.face], spot.weights));
    }

    const ViewportLabels& labels() const { return *window().findChild<ViewportLabels*>(); }
    const Part& selected() const { return *window().session().part(); }

    void clickInTree(int row, int column) const
    {
        const auto& tree = part<QTreeWidget>("parts");
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                          tree.visualRect(tree.model()->index(row, column)).center());
        QVERIFY(settles());
    }

    QString problemsShown() const
    {
        QString text;
        for (const QListWidgetItem* item : part<QListWidget>("problems").findItems({}, Qt::MatchContains))
            text += item->text();
        return text;
    }

    void paintRamp(float from, float to) const
    {
        key(Qt::Key_D, Qt::ShiftModifier);
        drag({pixelOf({from, 0.9, 0}), pixelOf({to, 0.9, 0})});
    }

    std::unique_ptr<Scratch> m_scratch;

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        PropBuilder model;
        model.object("Wall")
            .sheet({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, 16)
            .object("Post")
            .box({0.375, 0.25, 0.25}, {0.625, 0.75, 0.375});
        model.object("Sign").sheet({0.3, 0.4, 0.125}, {0.4, 0, 0}, {0, 0.2, 0}, 1);
        QVERIFY(openWindow(m_scratch->write("wall.obj", model.obj())));
        key(Qt::Key_1, Qt::KeypadModifier);
    }

    void cleanup() { closeWindow(); }

    void readsSamplesAndFiltersAMask() const
    {
        paintRamp(0.25, 0.75);
        QCOMPARE(labels().legend(), QStringList({"0", "0.5", "1"}));
        moveMouse(window().viewport(), pixelOf({0.375, 0.1, 0}));
        CHECK_BELOW(std::abs(labels().readout().toDouble() - 0.25), 0.02);
        key(Qt::Key_X, Qt::ShiftModifier);
        drag({pixelOf({0.375, 0.1, 0})});
        drag({pixelOf({0.875, 0.125, 0})});
        CHECK_BELOW(std::abs(weightAt(0.875, 0.125) - 0.25), 0.02);
        undoStack().undo();

        key(Qt::Key_C, Qt::ControlModifier);
        const MaskValues ramp = window().session().mask();
        const auto expectAfter = [&](Qt::Key code, float x, double weight) {
            key(code, Qt::ControlModifier);
            CHECK_BELOW(std::abs(weightAt(x, 0.5) - weight), 0.015);
            key(Qt::Key_V, Qt::ControlModifier);
            QCOMPARE(window().session().mask(), ramp);
        };
        expectAfter(Qt::Key_Up, 0.5, 0.625);
        expectAfter(Qt::Key_Down, 0.5, 0.375);
        expectAfter(Qt::Key_B, 0.25, 0.04);
        QTimer::singleShot(0, &window(), [] {
            QWidget* dialog = QApplication::activeModalWidget();
            type(*dialog->findChild<QDoubleSpinBox*>("inHigh")->findChild<QLineEdit*>(), "0.5");
        });
        trigger("maskLevels");
        CHECK_BELOW(std::abs(weightAt(0.375, 0.5) - 0.5), 0.02);
    }

    void theBrushFadesByItsCurve() const
    {
        key(Qt::Key_D);
        const auto weightNearRim = [&] {
            drag({pixelOf({0.125, 0.125, 0})});
            const float weight = weightAt(0.1875, 0.125);
            undoStack().undo();
            return settles() ? weight : -1;
        };
        part<QToolButton>("falloffCurve").menu()->actions().at(3)->trigger();
        const float sharp = weightNearRim();
        auto& curve = part<CurveEditor>("falloffEditor");
        curve.resize(240, 160);
        QTest::mousePress(&curve, Qt::LeftButton, {}, curve.pixelOf({0.5F, 0.25F}).toPoint());
        moveMouse(curve, curve.pixelOf({0.9F, 0.9F}), Qt::LeftButton);
        QTest::mouseRelease(&curve, Qt::LeftButton, {}, curve.pixelOf({0.9F, 0.9F}).toPoint());
        QVERIFY(sharp > 0 && weightNearRim() > sharp + 0.3F);
    }

    void aGradientFromThePivotLeavesNoBareStripOfAnEarlierOne() const
    {
        paintRamp(0.2, 1);
        QVERIFY(weightAt(0.125, 0) == 0 && std::abs(selected().pivot.x - 0.25F) < 0.01F);
        key(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(weightAt(0.125, 0) > 0.3F);
    }

    void aSecondGradientOnTheBentModelLandsWhereItWasDrawn() const
    {
        paintRamp(0, 1);
        choose("motionKind", static_cast<int>(MotionKind::Slide));
        press("alongX");
        type(*part<QDoubleSpinBox>("amplitude").findChild<QLineEdit*>(), "-40");
        QVERIFY(settles());
        QTest::keyClick(&part<QSlider>("slider part"), Qt::Key_End);
        drag({pixelOf({0.6 * 0.25, 0.9, 0}), pixelOf({0.6 * 0.75, 0.9, 0})});
        CHECK_BELOW(std::abs(weightAt(0.5, 0.9) - 0.5), 0.03);
    }

    void selectsWholePolygonsAlsoWhereTheirMiddlesAreHidden() const
    {
        choose("scope", static_cast<int>(Scope::Face));
        drag({pixelOf({0.04, 0.01, 0})});
        QCOMPARE(facesOfPart(1), 2);
        key(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(part<QTreeWidget>("parts").topLevelItem(0)->text(1), "4");
        key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(facesOfPart(1), 2);
        // The post hides the middles of both of the sign's triangles.
        key(Qt::Key_N);
        key(Qt::Key_B);
        drag({pixelOf({0.31, 0.45, 0}), pixelOf({0.36, 0.55, 0})});
        QCOMPARE(facesOfPart(2), 2);
        QCOMPARE(selected().name, "sign");
    }

    void locksDuplicatesAndIsolatesAPart() const
    {
        const QImage plain = picture();
        moveMouse(window().viewport(), pixelOf({0.5, 0.5, 0}));
        QVERIFY(differingShare(plain, picture()) > 0.02);
        drag({pixelOf({0.5, 0.5, 0})});
        clickInTree(0, 2);
        press("duplicatePart");
        QVERIFY(settles() && selected().id == 2 && !selected().isLocked);
        QCOMPARE(selected().pivot, project().rig.parts[0].pivot);
        QCOMPARE(project().rig.parameters.size(), 2);
        drag({pixelOf({0.5, 0.5, 0})});
        QVERIFY(window().statusBar()->currentMessage().contains("locked"));
        key(Qt::Key_B);
        drag({pixelOf({0.01, 0.01, 0}), pixelOf({0.99, 0.99, 0})});
        QCOMPARE(facesOfPart(1), 12);

        choose("partParent", 1);
        clickInTree(0, 1);
        choose("paintView", static_cast<int>(PaintView::Material));
        const QImage marked = picture();
        window().session().set(&PaintState::part, 2);
        QVERIFY(marked != picture());
        window().session().set(&PaintState::part, 1);
        key(Qt::Key_H, Qt::ShiftModifier);
        key(Qt::Key_F);
        CHECK_NEAR(window().viewport().camera().target(), (0.5, 0.5, 0.3125));
    }

    void anAutomaticPivotFollowsUntilItIsMoved() const
    {
        key(Qt::Key_B);
        drag({pixelOf({0.77, 0.02, 0}), pixelOf({0.98, 0.98, 0})});
        CHECK_NEAR(selected().pivot, (0.75, 0.5, 0));
        key(Qt::Key_N);
        drag({pixelOf({0.77, 0.02, 0}), pixelOf({0.86, 0.98, 0})});
        CHECK_NEAR(project().rig.parts[0].pivot, (0.875, 0.5, 0));
        type(*part<QDoubleSpinBox>("pivotY").findChild<QLineEdit*>(), "10");
        QTRY_VERIFY(window().viewport().hasFocus());
        drag({pixelOf({0.89, 0.02, 0}), pixelOf({0.98, 0.98, 0})});
        QVERIFY(!part<QCheckBox>("automaticPivot").isChecked() && selected().pivot.y == 0.1F);

        type(*part<QDoubleSpinBox>("delay").findChild<QLineEdit*>(), "30");
        choose("partParent", 1);
        QVERIFY(settles());
        QVERIFY2(problemsShown().contains("No faces are left in \"wall\"") && problemsShown().contains("Delay"),
                 qPrintable(problemsShown()));
    }

    void theGizmoTurnsWithThePosedParent() const
    {
        drag({pixelOf({0.1, 0.1, 0})});
        type(*part<QDoubleSpinBox>("amplitude").findChild<QLineEdit*>(), "90");
        key(Qt::Key_N, Qt::ShiftModifier);
        drag({pixelOf({0.5, 0.5, 0})});
        QTest::keyClick(&part<QSlider>("slider wall"), Qt::Key_End);
        key(Qt::Key_G);
        const Vec3 hinge = project().rig.parts[0].pivot;
        const Vec3 pivot = selected().pivot;
        const Vec3 shown = hinge + Vec3(hinge.y - pivot.y, pivot.x - hinge.x, 0);
        // After a quarter turn about Z, the arrow for X points up.
        const Vec3 onArrow = shown + Vec3(0, 70 * window().viewport().lens().pixelSize(shown), 0);
        drag({pixelOf(onArrow), pixelOf(onArrow + Vec3(0, 0.2, 0))});
        CHECK_BELOW(glm::distance(selected().pivot, pivot + Vec3(0.2, 0, 0)), 0.01);
    }

    void rigsATreeForTheWind()
    {
        QVERIFY(openWindow(sample("tree.glb")));
        press("rigAsPlant");
        QVERIFY(settles() && window().playback().isPlaying());
        QCOMPARE(project().rig.parts.size(), 3);
        key(Qt::Key_Left, Qt::ShiftModifier);
        const auto middleOfCrown = [&] {
            const ViewportWidget& viewport = window().viewport();
            return Bounds::of(viewport.preview()->bakedPositions(viewport.state().playhead, &viewport.state().instance))
                .centre();
        };
        QTest::keyClick(&part<QSlider>("stiffness 1"), Qt::Key_Home);
        QVERIFY(settles() && project().rig.parts[0].motions[0].driver.offset == 30 && middleOfCrown().x > 0.5F);
        const QImage toX = picture();
        type(*part<QDoubleSpinBox>("windDirection").findChild<QLineEdit*>(), "180");
        QVERIFY(middleOfCrown().x < -0.5F && differingShare(toX, picture()) > 0.05);

        const QImage plain = picture();
        key(Qt::Key_G);
        const QImage withAxes = picture();
        QVERIFY(differingShare(plain, withAxes) > 0.02);
    }
};

REGISTER_TEST(MaskWindowTest)

} // namespace
} // namespace boneless

#include "mask_window_test.moc"
