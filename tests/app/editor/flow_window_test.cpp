#include "app/editor/shell/scrub_bar.h"
#include "tests/support/props.h"
#include "tests/support/window_driver.h"
#include "viewport/view_cube.h"
#include "viewport/viewport_labels.h"

#include <QLabel>
#include <QTreeWidget>

namespace boneless {
namespace {

/// Looking at a model, choosing its clips, and exporting it.
class FlowWindowTest : public QObject, WindowDriver {
    Q_OBJECT

    void clickClip(int row, Qt::KeyboardModifiers keys = {}, bool onTick = false) const
    {
        const auto& list = part<QTreeWidget>("clips");
        const QRect cell = list.visualRect(list.model()->index(row, 0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, keys,
                          onTick ? QPoint(cell.left() + 9, cell.center().y()) : cell.center());
        QVERIFY(settles());
    }

    void dragOnTimeline(const QPointF& from, const QPointF& to) const
    {
        auto& bar = part<ScrubBar>("scrubBar");
        QTest::mousePress(&bar, Qt::LeftButton, {}, from.toPoint());
        moveMouse(bar, to, Qt::LeftButton);
        QTest::mouseRelease(&bar, Qt::LeftButton, {}, to.toPoint());
        QVERIFY(settles());
    }

private Q_SLOTS:
    void cleanup() { closeWindow(); }

    void castsAShadowThatMovesAndLooksAlongEachAxis()
    {
        const Scratch scratch;
        QVERIFY(openWindow(scratch.write("slab.obj", PropBuilder()
                                                         .object("Foot")
                                                         .box({-1, 0, -1}, {-0.9, 0.1, -0.9})
                                                         .object("Slab")
                                                         .box({-0.5, 0.9, -0.5}, {0.5, 1, 0.5})
                                                         .obj())));
        drag({pixelOf({0, 1, 0})});
        choose("motionKind", static_cast<int>(MotionKind::Slide));
        window().document().edit({}, [](Project& edited) {
            edited.rig.parts[0].motions[0] = {MotionKind::Slide, {0, 0, 1}, {.amplitude = 1.2F, .parameter = "slab"}};
        });
        QVERIFY(settles() && !part<QLabel>("position").isVisible());
        key(Qt::Key_7, Qt::KeypadModifier);
        QCOMPARE(pixelOf({0.3, 0, 0.2}), pixelOf({0.3, 1, 0.2}));
        // The sun stands to the front and the left.
        const auto groundBehindSlab = [&] { return qGray(picture().pixel(pixelOf({0.6, 0, -0.7}))); };
        const int shaded = groundBehindSlab();
        window().session().setParameter("slab", 1);
        QVERIFY2(groundBehindSlab() > shaded + 15, qPrintable(fill("%1 and %2", groundBehindSlab(), shaded)));

        key(Qt::Key_3, Qt::KeypadModifier | Qt::ControlModifier);
        const Camera& camera = window().viewport().camera();
        CHECK_NEAR(camera.axes()[2], (-1, 0, 0));
        drag({{200, 300}, {260, 340}}, Qt::AltModifier);
        QVERIFY(!camera.isOrthographic());
        auto& cube = part<ViewCube>("viewCube");
        QTest::mouseClick(&cube, Qt::LeftButton, {}, cube.outlineOf({0, 0, -1}).boundingRect().center().toPoint());
        CHECK_NEAR(camera.axes()[2], (0, 0, -1));
        key(Qt::Key_5, Qt::KeypadModifier);
        QVERIFY(!camera.isOrthographic() && window().viewport().options().mode == ViewMode::Alone);
    }

    void searchesSelectsAndWatchesClips()
    {
        QVERIFY(openWindow(sample("axolotl.glb")));
        const auto& list = part<QTreeWidget>("clips");
        QCOMPARE(list.topLevelItem(2)->text(1) + u' ' + list.topLevelItem(2)->text(2), "2 1.07");
        CHECK_BELOW(std::abs(list.topLevelItem(2)->text(5).toDouble() - 1000 * bake().accuracy.clipErrorsOverTime[2]),
                    0.051);
        key(Qt::Key_3);
        clickClip(2);
        const double top = window().findChild<ViewportLabels*>()->legend().last().section(u' ', 0, 0).toDouble();
        CHECK_BELOW(std::abs(top / 1000 / bake().accuracy.clipErrorsOverTime[2] - 1.1), 0.101);

        clickClip(1, Qt::ControlModifier);
        clickClip(1, {}, true);
        QCOMPARE(project().bake.clips, QStringList{"Idle"});
        clickClip(2);
        QVERIFY(window().playback().isPlaying() && window().playback().clip()->name == "Walk");
        QVERIFY(bake().manifest.clips.size() == 1 && !window().viewport().preview()->bake());
        clickClip(2, {}, true);
        QVERIFY(window().viewport().preview()->bake() && window().playback().clip()->name == "Walk");

        QTest::keyClicks(&part<QLineEdit>("clipSearch"), "wi");
        QVERIFY(list.topLevelItem(0)->isHidden() && !list.topLevelItem(1)->isHidden() &&
                list.topLevelItem(2)->isHidden());
        QTest::keyClicks(&part<QLineEdit>("clipSearch"), " " + list.topLevelItem(2)->text(0));
        QTest::mouseClick(&part<QPushButton>("allClips"), Qt::LeftButton);
        QCOMPARE(project().bake.clips, (QStringList{list.topLevelItem(1)->text(0), list.topLevelItem(2)->text(0)}));
    }

    void dragsEventsAndRangesOnTheTimeline()
    {
        QVERIFY(openWindow(sample("axolotl.glb")));
        clickClip(2);
        window().playback().seek(0.2);
        type(part<QLineEdit>("addEvent"), "step");
        QVERIFY(settles());
        const auto& bar = part<ScrubBar>("scrubBar");
        dragOnTimeline(bar.pixelOfEvent(0.2), bar.pixelOfEvent(0.605));
        QCOMPARE(bake().manifest.clips[2].events.at(0).seconds, 0.6);
        dragOnTimeline(bar.pixelOfSourceFrame(0), bar.pixelOfSourceFrame(6));
        dragOnTimeline(bar.pixelOfSourceFrame(32), bar.pixelOfSourceFrame(27));
        CHECK_BELOW(std::abs(bake().manifest.clips[2].duration - 0.7), 1e-4);
        QCOMPARE(bake().manifest.clips[2].events.at(0).seconds, 0.4);
        QCOMPARE(undoStack().count(), 4);
    }

    void everySampleMovesOnOpening()
    {
        QVERIFY(showWindow());
        for (const QFileInfo& file : QDir(sample("")).entryInfoList({"*.boneless"})) {
            window().open(file.filePath());
            QVERIFY(settles());
            const ViewportWidget& viewport = window().viewport();
            const auto places = [&] {
                return viewport.preview()->bakedPositions(viewport.state().playhead, &viewport.state().instance);
            };
            const std::vector<Vec3> first = places();
            QVERIFY2(QTest::qWaitFor([&] { return largestGap(first, places()) > 0.005 * bake().scene.model->size(); },
                                     30'000),
                     qPrintable(file.baseName()));
        }
    }

    void offersTheCacheBesideAMesh()
    {
        QVERIFY(openWindow(sample("banner.obj")));
        QVERIFY(part<QWidget>("modelBanner").isVisible());
        press("acceptBanner");
        QVERIFY(settles() && bake().manifest.frameCount() > 1 && window().playback().isPlaying());
        QCOMPARE(window().session().state().workspace, Workspace::Bake);
    }

    void givesAnExportItsOwnFolderInAGodotProject()
    {
        const Scratch scratch;
        QVERIFY(openWindow(sample("pistol.boneless")));
        scratch.write("game/project.godot", "config_version=5\n");
        answerFirstExport(Engine::Godot, scratch.path("game"));
        press("exportNow");
        QVERIFY(settles() && QFileInfo::exists(scratch.path("game/pistol/pistol.tscn")));
    }

    void knowsWhetherTheExportIsUpToDateAndKeepsRedo()
    {
        const Scratch scratch;
        QVERIFY(openWindow(scratch.write("axolotl.glb", readFile(sample("axolotl.glb")))));
        QCOMPARE(exportState(), "Not exported yet");
        clickClip(1, {}, true);
        key(Qt::Key_Z, Qt::ControlModifier);
        makeFolder(scratch.path("game"));
        answerFirstExport(Engine::Three, scratch.path("game"));
        press("exportNow");
        QCOMPARE(exportState(), "Up to date");
        QVERIFY(QFileInfo::exists(scratch.path("game/axolotl.html")) &&
                part<QPushButton>("engines").text() == "three.js");
        key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(project().bake.clips.size() == 2 && project().output.numbers.clips.size() == 3);
        QCOMPARE(exportState(), "Changed since the export");
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(exportState(), "Up to date");

        triggerAndChoose("saveAs", scratch.path("a.boneless"));
        window().open(scratch.path("a.boneless"));
        QCOMPARE(exportState(), "Up to date");
        scratch.write("game/axolotl.js", "changed");
        key(Qt::Key_F5);
        QCOMPARE(exportState(), "Changed since the export");
    }
};

REGISTER_TEST(FlowWindowTest)

} // namespace
} // namespace boneless

#include "flow_window_test.moc"
