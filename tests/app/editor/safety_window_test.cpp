#include "core/project/project_file.h"
#include "tests/support/props.h"
#include "tests/support/window_driver.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QShortcut>
#include <QTreeWidget>

namespace boneless {
namespace {

/// Ways of working in which an artist's paint, text or files could be lost.
class SafetyWindowTest : public QObject, WindowDriver {
    Q_OBJECT

    static QString axolotl() { return repositoryFile("resources/samples/axolotl.glb"); }

    void edit(const std::function<void(Project&)>& change) const { window().document().edit({}, change); }

    void makeAPartOfEachBox() const
    {
        part<QPushButton>("addParts").menu()->actions().front()->trigger();
        QVERIFY(settles());
    }

    void answerNextQuestion(QMessageBox::StandardButton answer)
    {
        m_questions = 0;
        auto* poll = new QTimer(&window());
        connect(poll, &QTimer::timeout, this, [this, poll, answer] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                ++m_questions;
                poll->stop();
                box->button(answer)->click();
            }
        });
        poll->start(10);
    }

    std::unique_ptr<Scratch> m_scratch;
    int m_questions = 0;

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        PropBuilder chest;
        chest.object("Base").box({0, 0, 0}, {1, 0.5, 1}, 8).object("Lid").box({0, 0.5, 0}, {1, 0.75, 1}, 8);
        QVERIFY(openWindow(m_scratch->write("chest.obj", chest.obj())));
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    void cleanup() { closeWindow(); }

    void aBakeThatEndsDuringAGestureWaitsForIt() const
    {
        const QRect all = window().viewport().rect().adjusted(2, 2, -2, -2);
        trigger("boxTool");
        edit([](Project& edited) { edited.bake.lods = 1; });
        drag({all.topLeft(), all.bottomRight()}, {}, [this] { QVERIFY(settles()); });
        QCOMPARE(facesOfPart(1), 5 * 128);
    }

    void escapeInAStrokeIsNotTheWindows() const
    {
        int heard = 0;
        QShortcut cancel(Qt::Key_Escape, &window());
        connect(&cancel, &QShortcut::activated, this, [&] { ++heard; });
        trigger("weightTool");
        window().viewport().setFocus();
        drag({pixelOf({0.5, 0.75, 0.5})}, {}, [this] { QTest::keyClick(&window().viewport(), Qt::Key_Escape); });
        QVERIFY(heard == 0 && undoStack().count() == 0);
        QTest::keyClick(&window().viewport(), Qt::Key_Escape);
        QCOMPARE(heard, 1);
    }

    void aMeshThatIsLeftOutForAWhileKeepsItsPaint() const
    {
        makeAPartOfEachBox();
        const Rig painted = project().rig;
        for (const QStringList& meshes : {QStringList{"Base"}, QStringList()}) {
            edit([&](Project& edited) { edited.import.meshes = meshes; });
            QVERIFY(settles());
        }
        QVERIFY(project().rig == painted);
    }

    void paintingWhileAMeshIsLeftOutKeepsThatMeshsPaint() const
    {
        makeAPartOfEachBox();
        const std::ptrdiff_t lidFaces = facesOfPart(2);
        edit([](Project& edited) { edited.import.meshes = {"Base"}; });
        QVERIFY(settles());
        edit([](Project& edited) { edited.rig.faceParts = {}; });
        window().document().saveAs(m_scratch->path("chest.boneless"));
        triggerAndChoose("open", m_scratch->path("chest.boneless"));
        QVERIFY(settles());
        edit([](Project& edited) { edited.import.meshes = {}; });
        QVERIFY(settles() && lidFaces > 0);
        QCOMPARE(facesOfPart(2), lidFaces);
        QCOMPARE(facesOfPart(1), 0);
    }

    void theProjectKeepsTheNumbersOfItsClips()
    {
        QVERIFY(openWindow(axolotl()));
        for (const QStringList& clips : {QStringList{"Swim"}, QStringList()}) {
            edit([&](Project& edited) {
                edited.bake.clips = clips;
                edited.output.folder = m_scratch->path("game");
            });
            trigger("exportAgain");
            QVERIFY(settles());
        }
        window().document().saveAs(m_scratch->path("a.boneless"));
        QCOMPARE(
            runProgram("boneless", {"bake", m_scratch->path("a.boneless"), "--out", m_scratch->path("mate")}).exitCode,
            0);
        QVERIFY(contentsOf(m_scratch->path("game")) == contentsOf(m_scratch->path("mate")));
    }

    void exportingOverAnotherModelAsksFirst()
    {
        const QString folder = m_scratch->path("game");
        QCOMPARE(runProgram("boneless", {"bake", axolotl(), "--name", "chest", "--out", folder}).exitCode, 0);
        const auto before = contentsOf(folder);
        edit([&](Project& edited) { edited.output.folder = folder; });
        answerNextQuestion(QMessageBox::Close);
        trigger("exportAgain");
        QVERIFY(settles() && m_questions == 1 && contentsOf(folder) == before);
    }

    void tryingThePartsModeLeavesTheRigAlone()
    {
        QVERIFY(openWindow(axolotl()));
        for (const Mode mode : {Mode::Parts, Mode::Skin}) {
            edit([mode](Project& edited) { edited.bake.mode = mode; });
            QVERIFY(settles());
            QCOMPARE(project().rig.parts.empty(), mode == Mode::Skin);
        }
    }

    void aConversionFollowsItsClipsUntilAPartIsEdited()
    {
        QVERIFY(openWindow(axolotl()));
        edit([](Project& edited) { edited.bake.mode = Mode::Parts; });
        QVERIFY(settles());
        type(part<QLineEdit>("clipName"), "Doze");
        QVERIFY(settles() && project().rig.clipNames().contains("Doze"));
        edit([](Project& edited) { edited.import.scale = 0.1; });
        QVERIFY(settles() && window().document().stored().rig.parts.empty() &&
                !window().worker().outcome().fitted->wasCarried);

        edit([](Project& edited) { edited.rig.parts[0].name = "mine"; });
        QVERIFY(settles());
        part<QPushButton>("resetClip").click();
        const QStringList clips = window().document().stored().rig.clipNames();
        QVERIFY(clips.contains("Idle") && !clips.contains("Doze"));
    }

    void aHalfTypedNameGoesToThePartThatItWasTypedFor() const
    {
        makeAPartOfEachBox();
        auto& name = part<QLineEdit>("partName");
        name.setFocus();
        name.selectAll();
        QTest::keyClicks(&name, "cover");
        part<QTreeWidget>("parts").setCurrentItem(part<QTreeWidget>("parts").topLevelItem(0));
        window().viewport().setFocus();
        QCOMPARE(project().rig.parts[0].name, "base");
        QCOMPARE(project().rig.parts[1].name, "cover");
        QCOMPARE(window().session().state().part, 1);
    }

    void undoingAnIsolatedPartShowsTheModelAgain() const
    {
        drag({pixelOf({0.5, 0.75, 0.5})});
        trigger("isolatePart");
        QVERIFY(!window().session().state().hiddenParts.empty());
        undoStack().undo();
        QVERIFY(window().session().state().hiddenParts.empty());
    }

    void facesAddedAfterAStrokeFollowInFull() const
    {
        drag({pixelOf({0.5, 0.75, 0.5})});
        trigger("weightTool");
        drag({pixelOf({0.5, 0.75, 0.5})}, Qt::ControlModifier);
        const auto unweighted = [this] { return std::ranges::count(window().session().mask(), 0); };
        const std::ptrdiff_t before = unweighted();
        trigger("pickTool");
        drag({pixelOf({0.5, 0.25, 1})});
        QCOMPARE(before - unweighted(), 6 * 64 + 2);
    }

    void theBrushLeavesHiddenPartsAlone() const
    {
        makeAPartOfEachBox();
        trigger("hidePart");
        press("addPart");
        QVERIFY(settles());
        trigger("weightTool");
        trigger("toggleThrough");
        drag({pixelOf({0.5, 0.5, 0.5})});
        const MaskValues mask = window().session().mask();
        std::set<Index> objects;
        for (std::size_t point = 0; point < mask.size(); ++point) {
            if (mask[point] > 0)
                objects.insert(window().session().canvas()->surface()->objectOfPoint[point]);
        }
        QCOMPARE(objects, std::set<Index>{0});
    }

    void settingsForAClipThatIsGoneCanBeDropped()
    {
        QVERIFY(openWindow(axolotl()));
        edit([](Project& edited) { edited.bake.clipEdits = {{.source = "Gone", .name = "Lost"}}; });
        QVERIFY(settles() && window().worker().outcome().failure.value_or(Problem()).text.contains("Gone"));
        part<QPushButton>("allClips").click();
        QVERIFY(settles() && !window().worker().outcome().failure);
    }

    void saveAsAsksBeforeReplacingAndRenamesTheWindow()
    {
        const QString earlier = m_scratch->write("gun.v2.boneless", "earlier");
        answerNextQuestion(QMessageBox::No);
        triggerAndChoose("saveAs", m_scratch->path("gun.v2"));
        QVERIFY(m_questions == 1 && readFile(earlier) == "earlier");
        triggerAndChoose("saveAs", m_scratch->path("gun.v3"));
        QVERIFY(window().windowTitle().startsWith("gun.v3.boneless"));
    }

    void quittingAsksAboutARunningExport()
    {
        window().worker().exportTo(project(), m_scratch->path("out"), false);
        answerNextQuestion(QMessageBox::No);
        QVERIFY(!window().close() && m_questions == 1);
        QVERIFY(settles() && QFileInfo::exists(m_scratch->path("out/chest.boneless.json")));
        undoStack().setClean(); // The export has put its clip numbers into the project.
        QVERIFY(window().close());
    }

    void noMenuTakesAnActionsKeys() const
    {
        QList<QKeySequence> keys;
        for (const QAction* action : window().findChildren<QAction*>())
            keys << action->shortcuts();
        for (const QAction* menu : window().menuBar()->actions()) {
            QVERIFY2(!keys.contains(QKeySequence::mnemonic(menu->text())), qPrintable(menu->text()));
            keys << QKeySequence::mnemonic(menu->text());
        }
    }
};

REGISTER_TEST(SafetyWindowTest)

} // namespace
} // namespace boneless

#include "safety_window_test.moc"
