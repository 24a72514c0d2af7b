// Follows the manual's walk-throughs in the real window. tools/make-pictures runs it in the folder that gets the
// results.

#include "app/editor/shell/workspaces.h"
#include "core/project/project_file.h"
#include "tests/support/window_driver.h"

#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPainter>
#include <QScreen>
#include <QSlider>
#include <QTabBar>
#include <QToolButton>
#include <QTreeWidget>

namespace boneless {
namespace {

class WindowPictures : public QObject, WindowDriver {
    Q_OBJECT

    void open(const QString& file)
    {
        QVERIFY(openWindow(sample(file)));
        window().resize(1200, 720);
        QTest::qWait(300);
        window().playback().setPlaying(false);
        trigger("frame");
    }

    /// The controls that are named get an orange frame.
    void shoot(const QString& name, const QStringList& controls = {}) const
    {
        QVERIFY(settles());
        QTest::qWait(1200);
        QPixmap shot = window().screen()->grabWindow(window().winId());
        QPainter painter(&shot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(255, 150, 40), 3));
        for (const QString& control : controls) {
            const QList<QWidget*> found = window().findChildren<QWidget*>(control);
            QVERIFY2(!found.isEmpty() && found.back()->isVisible(), qPrintable(control));
            painter.drawRoundedRect(
                QRect(found.back()->mapTo(&window(), QPoint()), found.back()->size()).adjusted(-2, -2, 2, 2), 5, 5);
        }
        QVERIFY(shot.save("window/" + name + ".png"));
    }

    void showTab(const QString& title) const
    {
        for (QTabBar* tabs : window().findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tabs->isVisible() && tabs->tabText(tab) == title) {
                    tabs->setCurrentIndex(tab);
                    return;
                }
            }
        }
        QFAIL(qPrintable(title));
    }

    void unfold(const QString& title) const
    {
        for (QToolButton* button : window().findChildren<QToolButton*>()) {
            if (button->text().trimmed() == title)
                button->click();
        }
    }

    void enter(const char* field, const QString& text) const
    {
        type(*part<QDoubleSpinBox>(field).findChild<QLineEdit*>(), text);
        QVERIFY(settles());
    }

    void exportForGodot() const
    {
        answerFirstExport(Engine::Godot, QDir::current().filePath("game"));
        press("exportNow");
        QVERIFY(settles());
    }

private Q_SLOTS:
    static void initTestCase()
    {
        QVERIFY(QDir().mkpath("window") && QDir().mkpath("film") && QDir().mkpath("samples"));
    }
    void cleanup() { closeWindow(); }

    void crowd()
    {
        open("axolotl.glb");
        window().playback().seek(0.5);
        shoot("crowd-open", {"clips"});
        unfold("For the game");
        choose("lods", 0);
        shoot("crowd-settings", {"budget", "lods"});
        trigger("field");
        shoot("crowd-field");
        trigger("sideBySide");
        exportForGodot();
        shoot("crowd-export", {"exportBar"});
    }

    void prop()
    {
        open("pistol.glb");
        key(Qt::Key_1, Qt::KeypadModifier);
        drag({pixelOf({0.02, 0.12, 0.02})});
        choose("scope", part<QComboBox>("scope").findText("Object"));
        drag({pixelOf({0.02, 0.12, 0.02})});
        shoot("prop-pick", {"scope"});
        choose("motionKind", static_cast<int>(MotionKind::Slide));
        press("alongX");
        enter("amplitude", "-3.5");
        QTest::keyClick(&part<QSlider>("slider slide"), Qt::Key_End);
        shoot("prop-motion", {"motionKind", "amplitude", "slider slide"});
        QTest::keyClick(&part<QSlider>("slider slide"), Qt::Key_Home);
        key(Qt::Key_N);
        drag({pixelOf({-0.009, 0.078, 0.003})});
        key(Qt::Key_G);
        drag({pixelOf({-0.009, 0.088, 0.003})});
        press("alongZ");
        enter("amplitude", "-25");
        shoot("prop-pivot", {"snap"});
        exportForGodot();
    }

    void tree()
    {
        open("tree.glb");
        showTab("Wind");
        press("rigAsPlant");
        QVERIFY(settles());
        window().playback().setPlaying(false);
        shoot("tree-rig");
        trigger("field");
        shoot("tree-forest", {"windDirection", "windStrength", "windGusts"});
        exportForGodot();
    }

    void outfit()
    {
        open("outfit.glb");
        showTab("Zones");
        QMenu* garments = part<QPushButton>("addGarment").menu();
        for (const char* name : {"Shirt", "Trousers", "Boots", "Jacket"}) {
            Q_EMIT garments->aboutToShow();
            const QList<QAction*> actions = garments->actions();
            (*std::ranges::find(actions, name, &QAction::text))->trigger();
            QVERIFY(settles());
        }
        shoot("outfit-layers", {"addGarment"});
        press("findZones");
        QVERIFY(settles() && settles());
        part<QTreeWidget>("layers").topLevelItem(4)->setCheckState(0, Qt::Unchecked);
        shoot("outfit-zones", {"findZones"});
        exportForGodot();
    }

    void sharing()
    {
        open("outfit.boneless");
        window().findChild<Workspaces*>()->reveal(Workspace::Bake, "sharing");
        for (const auto& [name, meshes] : {std::pair("swimmer", "Body"), {"hiker", "Body,Shirt,Trousers,Boots"}}) {
            Project character{.name = name};
            character.import.model = sample("outfit.glb");
            character.import.meshes = QString(meshes).split(u',');
            saveProject(character, character.name + ".boneless");
            chooseInNextDialog(QDir::current().filePath(character.name + ".boneless"));
            press("addCharacters");
            QVERIFY(settles());
        }
        auto& list = part<QTreeWidget>("characters");
        list.setCurrentItem(list.topLevelItem(2));
        window().playback().seek(0.3);
        trigger("frame");
        shoot("sharing", {"characters"});
    }

    void liquid()
    {
        open("splash.abc");
        window().playback().seek(0.64);
        shoot("liquid-open");
        type(*part<QComboBox>("maxError").lineEdit(), "10mm");
        trigger("wireframe");
        shoot("liquid-budget", {"maxError"});
        exportForGodot();
        open("sparks.abc");
        window().playback().seek(1);
        shoot("liquid-sparks");
    }

    /// The README's animation, and the pictures on the welcome page.
    void samples()
    {
        constexpr int frames = 14;
        for (const QFileInfo& file : QDir(sample({})).entryInfoList({"*.boneless"})) {
            open(file.fileName());
            window().session().set(&PaintState::workspace, Workspace::Bake);
            trigger("alone");
            for (QDockWidget* panel : window().findChildren<QDockWidget*>())
                panel->hide();
            window().resize(window().size() - window().viewport().size() + QSize(840, 600));
            QTest::qWait(300);
            trigger("frame");

            window().playback().selectClip("Walk");
            const double length = window().playback().clip()->period;
            window().playback().seek(0.6 * length);
            QVERIFY(picture().save("samples/" + file.baseName() + ".png"));
            for (int frame = 0; frame < frames && QStringList{"axolotl", "banner", "splash"}.contains(file.baseName());
                 ++frame) {
                window().playback().seek(length * frame / frames);
                QVERIFY(picture().save(fill("film/%1-%2.png", file.baseName(), 10 + frame)));
            }
        }
    }
};
REGISTER_TEST(WindowPictures)

} // namespace
} // namespace boneless

#include "window_pictures.moc"
