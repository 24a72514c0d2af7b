#include "tests/support/window_driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextBrowser>
#include <QTreeWidget>

namespace boneless {
namespace {

class WindowTest : public QObject, WindowDriver {
    Q_OBJECT

    void clickClip(int row) const
    {
        const auto& list = part<QTreeWidget>("clips");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(row)).center());
    }

private Q_SLOTS:
    void init()
    {
        QVERIFY(openWindow(repositoryFile("resources/samples/axolotl.glb")));
        QVERIFY(window().playback().isPlaying());
        part<QAction>("toStart").trigger();
    }

    void cleanup() { closeWindow(); }

    void drawsTheSameOnBothSidesAndMoves() const
    {
        QTest::keyClick(&part<QWidget>("budget"), Qt::Key_Home);
        QVERIFY(settles());
        const auto halves = [&] {
            const QImage whole = window().viewport().grabFramebuffer();
            const int width = whole.width() / 2;
            return std::pair(whole.copy(0, 0, width, whole.height()), whole.copy(width, 0, width, whole.height()));
        };
        const QImage start = halves().second;
        QVERIFY(qRed(start.pixel(start.rect().center())) > 150);
        QTest::mouseClick(&part<QWidget>("scrubBar"), Qt::LeftButton, {}, {part<QWidget>("scrubBar").width() / 4, 35});
        const auto [source, baked] = halves();
        CHECK_BELOW(differingShare(source, baked), 2e-4);
        QVERIFY(differingShare(start, baked) > 5e-3);

        for (const char* view : {"skeleton", "overlay", "heatMap"}) {
            const QImage before = window().viewport().grabFramebuffer();
            part<QAction>(view).trigger();
            QVERIFY2(differingShare(before, window().viewport().grabFramebuffer()) > 5e-4, view);
        }
    }

    void showsEachEnginesCodeAndCopiesIt() const
    {
        for (const auto& [engine, words] : {std::pair("unity", "_Animate_float"), {"godot", "boneless_records"}}) {
            trigger(engine);
            QVERIFY(settles());
            part<QWidget>("snippet").parentWidget()->parentWidget()->raise();
            QTest::qWait(50);
            part<QPushButton>("copySnippet").click();
            QVERIFY2(QApplication::clipboard()->text().contains(words), engine);
            trigger(engine);
        }
    }

    void exportsTheSameBytesAsTheCommandLine() const
    {
        const Scratch scratch;
        QTest::keyClicks(&part<QComboBox>("mode"), "Rel");
        trigger("three");
        makeFolder(scratch.path("editor"));
        triggerAndChoose("export", scratch.path("editor"));
        QVERIFY(settles());
        QCOMPARE(bake().manifest.mode, Mode::Relative);

        type(*part<QDoubleSpinBox>("step").findChild<QLineEdit*>(), "2");
        const QSignalSpy exported(&window().worker(), &BakeWorker::exported);
        part<QAction>("exportAgain").trigger();
        QVERIFY(settles());
        triggerAndChoose("save", scratch.path("a.boneless"));
        QCOMPARE(exported.count(), 1);
        QCOMPARE(runProgram("boneless", {"bake", scratch.path("a.boneless"), "--out", scratch.path("cli")}).exitCode,
                 0);
        QVERIFY(contentsOf(scratch.path("cli")).contains("axolotl.html"));
        QVERIFY(contentsOf(scratch.path("editor")) == contentsOf(scratch.path("cli")));

        const Project saved = window().document().project();
        QCOMPARE(saved.bake.range.step, 2);
        triggerAndChoose("open", scratch.path("a.boneless"));
        QVERIFY(settles() && window().document().project() == saved);
    }

    void editsClipsAndSocketsUndoably() const
    {
        const Project opened = window().document().project();
        clickClip(2);
        QCOMPARE(window().playback().clip()->name, "Walk");
        type(part<QLineEdit>("clipName"), "Crawl");
        QVERIFY(settles());
        window().playback().stepFrames(10);
        type(part<QLineEdit>("addEvent"), "step");
        QVERIFY(settles());
        QCOMPARE(bake().manifest.clips[2].events.size(), 1U);
        QTest::mouseClick(&part<QPushButton>("splitClip"), Qt::LeftButton);
        QTest::mouseClick(&window().viewport(), Qt::LeftButton, Qt::ControlModifier,
                          {window().viewport().width() / 4, window().viewport().height() / 2});
        QVERIFY(settles());
        QCOMPARE(bake().manifest.clips.size(), 4U);
        QCOMPARE(bake().manifest.clips[2].intervals, 10);
        QCOMPARE(bake().manifest.clips[3].intervals, 22);
        QCOMPARE(bake().manifest.sockets.size(), 1U);

        window().document().undoStack().setIndex(0);
        QVERIFY(window().document().project() == opened);
        QCOMPARE(part<QTreeWidget>("clips").topLevelItem(2)->text(0), "Walk");
    }

    void explainsFailuresAndRecovers() const
    {
        choose("mode", static_cast<int>(Mode::Skin));
        type(*part<QComboBox>("size").lineEdit(), "16x16");
        QVERIFY(settles());
        QVERIFY(part<QTextBrowser>("result").toPlainText().contains("--size 256x128"));
        QVERIFY(part<QTextBrowser>("analysis").toPlainText().contains("It does not fit."));
        window().document().undoStack().undo();
        QVERIFY(settles());
        QVERIFY(part<QTextBrowser>("result").toPlainText().contains(
            QRegularExpression("^Exact to .* mm, 131.1 kB, \\d+ times smaller")));
        QTest::keyClick(&part<QTextBrowser>("result"), Qt::Key_Tab);
        QTest::keyClick(&part<QTextBrowser>("result"), Qt::Key_Return);
        QVERIFY(part<QTextBrowser>("result").toPlainText().contains("256×128"));

        // Unsaved changes would bring up a prompt.
        window().document().undoStack().setClean();
        const Scratch scratch;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(scratch.write("cut.glb", "glTF"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QApplication::sendEvent(&window(), &drop);
        QTRY_VERIFY_WITH_TIMEOUT(part<QTextBrowser>("result").toPlainText().contains("cut.glb: The file is damaged"),
                                 60'000);
    }
};

REGISTER_TEST(WindowTest)

} // namespace
} // namespace boneless

#include "window_test.moc"
