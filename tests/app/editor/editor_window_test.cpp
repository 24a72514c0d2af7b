#include "app/editor/compare/budget_plot.h"
#include "app/editor/shell/welcome_page.h"
#include "core/project/project_file.h"
#include "tests/support/props.h"
#include "tests/support/window_driver.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QDockWidget>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollBar>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTabBar>
#include <QTableWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

namespace boneless {
namespace {

class EditorWindowTest : public QObject, WindowDriver {
    Q_OBJECT

    void enter(Workspace workspace) const { part<QTabBar>("workspaces").setCurrentIndex(static_cast<int>(workspace)); }

    static QDir recoveryFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/boneless/recovery";
    }

    /// Its own, or that of a widget around it, which Qt shows in its stead.
    static bool hasTip(const QWidget* widget)
    {
        return widget != nullptr && (!widget->toolTip().isEmpty() || hasTip(widget->parentWidget()));
    }

    static bool isControl(const QWidget* widget)
    {
        const QWidget* parent = widget->parentWidget();
        if (widget->objectName().startsWith("qt_") || parent->inherits("QTabBar") || parent->inherits("QComboBox") ||
            parent->inherits("QAbstractItemView") || parent->isWindow() || widget->inherits("QScrollBar"))
            return false;
        return std::ranges::any_of(
            std::array{"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QLineEdit", "QSlider", "QAbstractItemView"},
            [&](const char* kind) { return widget->inherits(kind); });
    }

private Q_SLOTS:
    static void init() { QSettings().clear(); }
    void cleanup() { closeWindow(); }

    void welcomesWithSamplesAndRecentFiles()
    {
        const Scratch scratch;
        const QString model = scratch.write("mine.glb", readFile(sample("pistol.glb")));
        QVERIFY(openWindow(model) && showWindow());
        QVERIFY(part<QWidget>("welcome").isVisible() && !part<QDockWidget>("bakeDock").isVisible());
        for (const QFileInfo& file : QDir(sample("")).entryInfoList({"*.boneless"}))
            QVERIFY(!part<QToolButton>(qPrintable("sample " + file.baseName())).icon().pixmap(64).isNull());
        part<QToolButton>("recent").click();
        QVERIFY(settles() && project().import.model == model && !part<QWidget>("welcome").isVisible());
    }

    void everyControlHasATooltipAndAKeyboardRoute()
    {
        QVERIFY(openWindow(sample("pistol.boneless")));
        QStringList lacking;
        const QList<QMenu*> menus = window().findChildren<QMenu*>();
        for (const QWidget* widget : window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QToolButton*>(widget);
            const bool isInMenu = button != nullptr && std::ranges::any_of(menus, [&](const QMenu* menu) {
                                      return menu->actions().contains(button->defaultAction());
                                  });
            if (isControl(widget) && (!hasTip(widget) || ((widget->focusPolicy() & Qt::TabFocus) == 0 && !isInMenu)))
                lacking << fill("%1 %2 in %3", widget->metaObject()->className(), widget->objectName(),
                                widget->parentWidget()->metaObject()->className());
        }
        QVERIFY2(lacking.isEmpty(), qPrintable(lacking.join("; ")));
    }

    void tradesSizeForErrorByTheSliderAndThePlot()
    {
        QVERIFY(openWindow(sample("axolotl.glb")));
        window().document().edit({}, [](Project& edited) { edited.bake.size.kind = TextureSize::Kind::Tight; });
        QTest::keyClick(&part<QSlider>("budget"), Qt::Key_Home);
        QVERIFY(settles());
        CHECK_BELOW(bake().accuracy.maxError, 5e-5 * bake().scene.model->size());
        const std::size_t exact = bake().manifest.textureBytes();

        auto& plot = part<BudgetPlot>("budgetPlot");
        QTRY_COMPARE_WITH_TIMEOUT(plot.tradeoffs().size(), sliderBudgets.size(), 120000);
        const Tradeoff coarse = plot.tradeoffs().at(7);
        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.placeOf(coarse).toPoint());
        QVERIFY(settles());
        QCOMPARE(part<QSlider>("budget").value(), 7);
        CHECK_BELOW(std::abs(1 - static_cast<double>(bake().manifest.textureBytes()) / coarse.textureBytes), 0.1);
        QVERIFY(bake().manifest.textureBytes() < exact / 2);
        QVERIFY(part<QTextBrowser>("analysis").toPlainText().contains("ragdoll"));

        part<QAction>("worstFrame").trigger();
        const Playhead playhead = window().playback().playhead();
        const Pose truth = bake().scene.model->poseAt(playhead.current);
        const std::vector<Vec3> drawn = window().viewport().preview()->bakedPositions(playhead, nullptr);
        const auto vertex = std::ranges::find(drawn, window().viewport().camera().target()) - drawn.begin();
        CHECK_BELOW(std::abs(glm::distance(drawn.at(vertex), truth.positions[vertex]) - bake().accuracy.maxError),
                    1e-6);
    }

    void convertsARigToPartsInOneUndoStep()
    {
        QVERIFY(openWindow(sample("axolotl.glb")));
        enter(Workspace::Parts);
        window().session().set(&PaintState::view, PaintView::Material);
        window().playback().seek(0.4);
        QApplication::processEvents();
        const QImage skinned = picture();
        QTest::mouseClick(&part<QPushButton>("convertToParts"), Qt::LeftButton);
        QVERIFY(settles() && project().rig.parts.size() > 5);
        QCOMPARE(bake().manifest.mode, Mode::Parts);
        CHECK_BELOW(differingShare(skinned, picture()), 2e-3);
        window().document().undoStack().undo();
        QVERIFY(settles() && project().rig.parts.empty());
    }

    void playsACrowdAlikeWithSkeletonsAndNeverDrawsAllOfAHugeOne()
    {
        const Scratch scratch;
        QVERIFY(openWindow(sample("axolotl.boneless")));
        enter(Workspace::Compare);
        window().playback().seek(0.3);
        const auto& table = part<QTableWidget>("crowdCosts");
        const auto drawnBy = [&](int side) {
            return table.item(4, side) != nullptr ? table.item(4, side)->text().toInt() : 0;
        };
        part<QSpinBox>("crowdSize").setValue(1);
        QTRY_VERIFY(drawnBy(0) == 1 && drawnBy(1) == 1 && !window().viewport().options().isSkeletal);
        const QImage one = picture();
        part<QRadioButton>("skeletalCrowd").click();
        QVERIFY(window().viewport().options().isSkeletal);
        CHECK_BELOW(differingShare(one, picture()), 2e-3);
        window().playback().seek(0.6);
        QVERIFY(differingShare(one, picture()) > 2e-3);

        QTest::keyClick(&part<QSlider>("crowdSlider"), Qt::Key_End);
        QCOMPARE(window().viewport().options().instances, 100000);
        QTRY_VERIFY(drawnBy(0) > 0);
        QVERIFY(table.item(1, 0)->text().startsWith("≈") && table.item(3, 0)->text().endsWith("MB"));
        triggerAndChoose("savePicture", scratch.path("view.png"));
        QCOMPARE(QImage(scratch.path("view.png")).size(), picture().size());
    }

    void blendsJointByJointAsTheSkeletonBesideItDoes()
    {
        QVERIFY(openWindow(sample("axolotl.boneless")));
        enter(Workspace::Compare);
        ViewportWidget& viewport = window().viewport();
        viewport.setOptions({.mode = ViewMode::Overlay});
        window().playback().seek(0.3);
        const QImage plain = picture();
        choose("layerClip", 3);
        choose("layerBone", part<QComboBox>("layerBone").findText("tail1"));
        part<QSlider>("layerWeight").setValue(60);
        const QImage overlaid = picture();
        QVERIFY(differingShare(plain, overlaid) > 2e-3);
        // The source shows in orange wherever it stands clear of the bake.
        viewport.setOptions({.mode = ViewMode::Alone});
        CHECK_BELOW(differingShare(overlaid, picture()), 3e-4);
    }

    void preparesACharacterForACrowd()
    {
        QVERIFY(openWindow(sample("outfit.glb")));
        enter(Workspace::Bake);
        window().playback().seek(0);
        const QImage dressed = picture();
        auto& objects = part<QListWidget>("shownObjects");
        objects.findItems("Jacket", Qt::MatchExactly).front()->setCheckState(Qt::Unchecked);
        type(part<QLineEdit>("addLook"), "summer");
        choose("lods", 3);
        choose("nextClip", 2);
        part<QCheckBox>("capsules").click();
        QVERIFY(settles());
        const Manifest& manifest = bake().manifest;
        QCOMPARE(manifest.objects.looks.at(0).objects, manifest.objects.shown);
        QCOMPARE(manifest.objects.shown.size(), objects.count() - 1);
        QCOMPARE(manifest.clips[0].next, manifest.clips[1].name);
        QVERIFY(manifest.capsules.size() > 8 && bake().lods.size() == 2 && differingShare(dressed, picture()) > 0.01);
        window().playback().seek(manifest.clips[0].duration - 0.05);
        window().playback().setPlaying(true);
        QTRY_COMPARE(window().playback().clip()->name, manifest.clips[1].name);
    }

    void marksThePlayingFrameInTheTexture()
    {
        QVERIFY(openWindow(sample("banner.boneless")));
        enter(Workspace::Compare);
        const auto inspected = [&](double seconds) {
            window().playback().seek(seconds);
            QApplication::processEvents();
            const QImage whole = part<QWidget>("texture").grab().toImage();
            return whole.copy(0, 0, whole.width(), whole.height() - 50);
        };
        const double moved = differingShare(inspected(0), inspected(1));
        QVERIFY2(moved > 0.002 && moved < 0.1, qPrintable(toText(moved)));
    }

    void keepsTheMotionWhenThePaintChanges()
    {
        const Scratch scratch;
        scratch.write("axolotl.glb", readFile(sample("axolotl.glb")));
        const QString file = scratch.write("lifted.boneless", R"({"format": "boneless-project", "version": 2,
            "source": {"model": "axolotl.glb"}, "bake": {"mode": "skin"}, "parameters": [{"name": "p"}],
            "parts": [{"id": 1, "name": "top", "faces_from": ["object:body"], "motions": [
                {"kind": "slide", "driver": "curve", "axis": [0, 1, 0], "amplitude": 0.1, "time_parameter": "p",
                 "keys": [{"time": 0, "value": 0}, {"time": 1, "value": 1}]}]}]})");
        const auto still = [&] {
            enter(Workspace::Bake);
            window().playback().seek(0.3);
            return window().viewport().grabFramebuffer();
        };
        QVERIFY(openWindow(file));
        const QImage before = still();
        const Frozen<Texels> motion = bake().motion;
        window().document().edit({}, [](Project& edited) {
            std::vector<CurveKey>& keys = edited.rig.parts[0].motions[0].driver.keys;
            std::swap(keys[0].value, keys[1].value);
        });
        QVERIFY(settles() && bake().motion.isSameAs(motion));
        const QImage patched = still();
        QVERIFY(differingShare(before, patched) > 2e-3);

        // A texture of another encoding is uploaded whole.
        window().document().edit({}, [](Project& edited) { edited.bake.encoding = Encoding::Float; });
        QVERIFY(settles() && !bake().motion.isSameAs(motion));
        CHECK_BELOW(differingShare(patched, still()), 5e-4);
    }

    void selectsThePartThatAWarningIsAbout()
    {
        QVERIFY(openWindow(sample("pistol.boneless")));
        int id = 0;
        window().document().edit({}, [&](Project& edited) { id = edited.rig.addPart("ghost").id; });
        window().session().set(&PaintState::part, 1);
        enter(Workspace::Bake);
        QVERIFY(settles());
        const auto& problems = part<QListWidget>("problems");
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, problems.visualItemRect(problems.item(0)).center());
        QCOMPARE(window().session().state().part, id);
        QCOMPARE(window().session().state().workspace, Workspace::Parts);
    }

    void remembersAndResetsThePanels()
    {
        QVERIFY(openWindow(sample("axolotl.boneless")));
        part<QDockWidget>("socketsDock").close();
        QVERIFY(window().close() && openWindow(sample("axolotl.boneless")));
        QVERIFY(part<QDockWidget>("socketsDock").isHidden() && !part<QDockWidget>("clipsDock").isHidden());
        part<QAction>("resetPanels").trigger();
        QVERIFY(!part<QDockWidget>("socketsDock").isHidden() && part<QDockWidget>("partsDock").isHidden());
    }

    void showsATitleBarOnlyWhereThereIsNoTabOrWhileRearranging()
    {
        QVERIFY(openWindow(sample("outfit.boneless")));
        const auto hasTitle = [this](const char* dock) { return part<QDockWidget>(dock).titleBarWidget() == nullptr; };
        QTRY_VERIFY(hasTitle("outfitDock") && !hasTitle("zonesDock"));
        part<QAction>("rearrangePanels").trigger();
        QVERIFY(hasTitle("zonesDock"));
        part<QAction>("rearrangePanels").trigger();
        QVERIFY(!hasTitle("zonesDock"));
        part<QDockWidget>("bakeDock").close();
        QTRY_VERIFY(hasTitle("zonesDock"));
    }

    void drawsTheWireframeOnWhatIsShown()
    {
        QVERIFY(openWindow(sample("outfit.boneless")));
        window().playback().seek(0.3);
        part<QCheckBox>("markPoking").click();
        const QImage plain = picture();
        part<QAction>("wireframe").trigger();
        const QImage wired = picture();
        QVERIFY(differingShare(plain, wired) > 0.01);
        window().playback().seek(0.6);
        QVERIFY(differingShare(wired, picture()) > 0.01);
        window().playback().seek(0.3);
        part<QAction>("wireframe").trigger();
        QCOMPARE(differingShare(plain, picture()), 0);
    }

    void keepsTheCoveredZonesOfTheLayerBeingPainted()
    {
        QVERIFY(openWindow(sample("outfit.boneless")));
        const std::vector<ZoneMask> dressed = window().viewport().state().instance.hiddenZones;
        QVERIFY(dressed[0] != 0 && dressed[1] != 0);
        choose("paintView", static_cast<int>(PaintView::Colors));
        QCOMPARE(window().viewport().state().instance.hiddenZones[0], 0);
        QCOMPARE(window().viewport().state().instance.hiddenZones[1], dressed[1]);
    }

    void listsEveryPageOfTheManualAndFollowsItsLinks()
    {
        QVERIFY(showWindow());
        part<QAction>("manualOfKeys").trigger();
        auto& text = part<QTextBrowser>("manualText");
        const auto topLine = [&] { return text.cursorForPosition({30, 8}).block().text(); };
        QCOMPARE(topLine(), "Keys");
        const auto& pages = part<QListWidget>("manualPages");
        for (const QFileInfo& page : QDir(repositoryFile("docs")).entryInfoList({"*.md"})) {
            const QString title = QString::fromUtf8(readFile(page.filePath())).section(u'\n', 0, 0).mid(2);
            QVERIFY2(pages.findItems(title, Qt::MatchExactly).size() == 1, qPrintable(title));
        }
        Q_EMIT text.anchorClicked(QUrl("engines.md#the-calls"));
        QCOMPARE(pages.currentItem()->text(), "Engines");
        QCOMPARE(topLine(), "The calls");
        Q_EMIT text.anchorClicked(QUrl("../LICENSE"));
        QVERIFY(text.toPlainText().contains("Permission is hereby granted"));
    }

    void navigatesAsBlenderOrMaya()
    {
        QVERIFY(openWindow(sample("axolotl.boneless")));
        const auto moves = [&](Qt::MouseButton button, Qt::KeyboardModifiers keys) {
            ViewportWidget& viewport = window().viewport();
            const Camera before = viewport.camera();
            QTest::mousePress(&viewport, button, keys, {50, 50});
            QMouseEvent move(QEvent::MouseMove, QPoint(90, 50), QPoint(90, 50), Qt::NoButton, button, keys);
            QApplication::sendEvent(&viewport, &move);
            QTest::mouseRelease(&viewport, button, keys);
            if (viewport.camera().target() != before.target())
                return "pan";
            return viewport.camera().position() != before.position() ? "orbit" : "nothing";
        };
        part<QMenu>("navigation").actions().at(1)->trigger();
        QCOMPARE(moves(Qt::MiddleButton, {}), "orbit");
        QCOMPARE(moves(Qt::MiddleButton, Qt::ShiftModifier), "pan");
        QCOMPARE(moves(Qt::RightButton, {}), "nothing");
        part<QMenu>("navigation").actions().at(2)->trigger();
        QCOMPARE(moves(Qt::MiddleButton, {}), "nothing");
        QCOMPARE(moves(Qt::LeftButton, Qt::AltModifier), "orbit");
        QCOMPARE(moves(Qt::MiddleButton, Qt::AltModifier), "pan");
    }

    void relinksAModelAndTheCacheThatMovedWithIt()
    {
        const Scratch scratch;
        for (const char* suffix : {"obj", "pc2", "mtl"})
            scratch.write(QString("moved/banner.") + suffix, readFile(sample(QString("banner.") + suffix)));
        QVERIFY(openWindow(scratch.write("banner.boneless", readFile(sample("banner.boneless")))));
        QVERIFY(part<QWidget>("modelBanner").isVisible());
        chooseInNextDialog(scratch.path("moved/banner.obj"));
        part<QPushButton>("acceptBanner").click();
        QVERIFY(settles() && bake().manifest.frameCount() > 1);
        QCOMPARE(project().import.cache, scratch.path("moved/banner.pc2"));
    }

    void recoversUnsavedWorkThatAKillLeftBehind()
    {
        const Scratch scratch;
        recoveryFolder().removeRecursively();
        scratch.write("pistol.glb", readFile(sample("pistol.glb")));
        const QString path = scratch.write("pistol.boneless", readFile(sample("pistol.boneless")));
        QVERIFY(openWindow(path));
        window().document().edit({}, [](Project& edited) { edited.rig.parts[0].pivot.x = 7; });
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFolder().entryList({"*.boneless"}).size(), 1, 60000);
        const auto leftByAKill = contentsOf(recoveryFolder().path());
        closeWindow();
        QVERIFY(recoveryFolder().isEmpty());
        for (const auto& [name, bytes] : leftByAKill) {
            if (!name.endsWith(".lock"))
                writeFileAtomically(recoveryFolder().filePath(name), bytes);
        }

        QVERIFY(showWindow());
        QTimer::singleShot(0, &window(), [] {
            qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->defaultButton()->click();
        });
        window().offerRecovery();
        QVERIFY(settles() && window().isWindowModified());
        QCOMPARE(project().rig.parts.at(0).pivot.x, 7);
        QCOMPARE(window().document().path(), path);
        QCOMPARE(readFile(path), readFile(sample("pistol.boneless")));
    }
};

REGISTER_TEST(EditorWindowTest)

} // namespace
} // namespace boneless

#include "editor_window_test.moc"
