#include "app/editor/main_window.h"
#include "app/editor/theme.h"
#include "tests/support/testing.h"
#include "viewport/viewport_widget.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextBrowser>

namespace boneless {
namespace {

/// The share of pixels that differ visibly.
double differingShare(const QImage& first, const QImage& second)
{
    int differing = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            differing += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 24 ? 1 : 0;
    }
    return static_cast<double>(differing) / (first.width() * first.height());
}

class WindowTest : public QObject {
    Q_OBJECT

    template <typename T>
    T& part(const char* name) const
    {
        return *m_window->findChild<T*>(name);
    }

    bool settles() const
    {
        return QTest::qWaitFor([&] { return !m_window->worker().isBusy(); }, 120'000);
    }

    const Bake& bake() const { return *m_window->worker().outcome().preview->bake(); }

    void triggerAndChoose(const char* action, const QString& path) const
    {
        QTimer::singleShot(0, m_window.get(), [path] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog->findChild<QListView*>("listView")->clearSelection();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            qobject_cast<QDialog*>(dialog)->accept();
        });
        part<QAction>(action).trigger();
    }

    static void type(QLineEdit& line, const QString& text)
    {
        line.selectAll();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }

    void clickClip(int row) const
    {
        const auto& list = part<QListWidget>("clips");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    }

    std::unique_ptr<MainWindow> m_window;

private Q_SLOTS:
    void init()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyTheme();
        m_window = std::make_unique<MainWindow>();
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
        triggerAndChoose("open", repositoryFile("resources/samples/axolotl.glb"));
        QVERIFY(settles());
        QVERIFY(m_window->playback().isPlaying());
        part<QAction>("toStart").trigger();
    }

    void cleanup() { m_window.reset(); }

    void drawsTheSameOnBothSidesAndMoves() const
    {
        const auto halves = [&] {
            const QImage whole = m_window->viewport().grabFramebuffer();
            const int width = whole.width() / 2;
            return std::pair(whole.copy(0, 0, width, whole.height()), whole.copy(width, 0, width, whole.height()));
        };
        const QImage start = halves().second;
        QVERIFY(qRed(start.pixel(start.rect().center())) > 150);
        QTest::mouseClick(&part<QWidget>("scrubBar"), Qt::LeftButton, {}, {part<QWidget>("scrubBar").width() / 4, 10});
        const auto [source, baked] = halves();
        CHECK_BELOW(differingShare(source, baked), 2e-4);
        QVERIFY(differingShare(start, baked) > 5e-3);

        for (const char* view : {"skeleton", "overlay", "heatMap"}) {
            const QImage before = m_window->viewport().grabFramebuffer();
            part<QAction>(view).trigger();
            QVERIFY2(differingShare(before, m_window->viewport().grabFramebuffer()) > 5e-4, view);
        }
    }

    void exportsTheSameBytesAsTheCommandLine() const
    {
        const Scratch scratch;
        QTest::keyClicks(&part<QComboBox>("mode"), "Rel");
        QTest::keyClick(&part<QComboBox>("engine"), Qt::Key_Down);
        makeFolder(scratch.path("editor"));
        triggerAndChoose("export", scratch.path("editor"));
        QVERIFY(settles());
        QCOMPARE(bake().manifest.mode, Mode::Relative);

        type(*part<QDoubleSpinBox>("step").findChild<QLineEdit*>(), "2");
        const QSignalSpy exported(&m_window->worker(), &BakeWorker::exported);
        part<QAction>("exportAgain").trigger();
        triggerAndChoose("save", scratch.path("a.boneless"));
        QVERIFY(settles());
        QCOMPARE(exported.count(), 1);
        QCOMPARE(runProgram("boneless", {"bake", scratch.path("a.boneless"), "--out", scratch.path("cli")}).exitCode,
                 0);
        QVERIFY(contentsOf(scratch.path("cli")).contains("axolotl.html"));
        QVERIFY(contentsOf(scratch.path("editor")) == contentsOf(scratch.path("cli")));

        const Project saved = m_window->document().project();
        QCOMPARE(saved.bake.range.step, 2);
        triggerAndChoose("open", scratch.path("a.boneless"));
        QVERIFY(m_window->document().project() == saved);
    }

    void editsClipsAndSocketsUndoably() const
    {
        const Project opened = m_window->document().project();
        clickClip(2);
        QCOMPARE(m_window->playback().clip()->name, "Walk");
        type(part<QLineEdit>("clipName"), "Crawl");
        QVERIFY(settles());
        m_window->playback().stepFrames(10);
        type(part<QLineEdit>("addEvent"), "step");
        QVERIFY(settles());
        QCOMPARE(bake().manifest.clips[2].events.size(), 1U);
        QTest::mouseClick(&part<QPushButton>("splitClip"), Qt::LeftButton);
        QTest::mouseClick(&m_window->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          {m_window->viewport().width() / 4, m_window->viewport().height() / 2});
        QVERIFY(settles());
        QCOMPARE(bake().manifest.clips.size(), 4U);
        QCOMPARE(bake().manifest.clips[2].intervals, 10);
        QCOMPARE(bake().manifest.clips[3].intervals, 22);
        QCOMPARE(bake().manifest.sockets.size(), 1U);

        m_window->document().undoStack().setIndex(0);
        QVERIFY(m_window->document().project() == opened);
        QCOMPARE(part<QListWidget>("clips").item(2)->text(), "Walk");
    }

    void explainsFailuresAndRecovers() const
    {
        type(*part<QComboBox>("size").lineEdit(), "16x16");
        QVERIFY(settles());
        QVERIFY(part<QTextBrowser>("result").toPlainText().contains("--size 128x128"));
        QVERIFY(part<QTextBrowser>("analysis").toPlainText().contains("It does not fit."));
        m_window->document().undoStack().undo();
        QVERIFY(settles());
        QVERIFY(part<QTextBrowser>("result").toPlainText().contains("128×128"));

        const Scratch scratch;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(scratch.write("cut.glb", "glTF"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &drop);
        QTRY_VERIFY_WITH_TIMEOUT(part<QTextBrowser>("result").toPlainText().contains("cut.glb: The file is damaged"),
                                 60'000);
    }
};

REGISTER_TEST(WindowTest)

} // namespace
} // namespace boneless

#include "window_test.moc"
