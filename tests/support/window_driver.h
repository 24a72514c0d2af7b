#pragma once

#include "app/editor/shell/main_window.h"
#include "app/editor/widgets/theme.h"
#include "tests/support/testing.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>

namespace boneless {

/// The share of pixels that differ visibly.
inline double differingShare(const QImage& first, const QImage& second)
{
    int differing = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const auto gapIn = [&](int (*channel)(QRgb)) {
                return std::abs(channel(first.pixel(x, y)) - channel(second.pixel(x, y)));
            };
            differing += std::max({gapIn(qRed), gapIn(qGreen), gapIn(qBlue)}) > 24 ? 1 : 0;
        }
    }
    return static_cast<double>(differing) / (first.width() * first.height());
}

/// Works the real window, by the names of its controls.
class WindowDriver {
protected:
    bool showWindow()
    {
        m_window.reset();
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyTheme();
        m_window = std::make_unique<MainWindow>();
        m_window->show();
        return QTest::qWaitForWindowExposed(m_window.get());
    }

    bool openWindow(const QString& file)
    {
        if (!showWindow())
            return false;
        triggerAndChoose("open", file);
        return settles();
    }

    void closeWindow() { m_window.reset(); }
    MainWindow& window() const { return *m_window; }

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

    void chooseInNextDialog(const QString& path) const
    {
        QTimer::singleShot(0, m_window.get(), [path] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog->findChild<QListView*>("listView")->clearSelection();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            qobject_cast<QDialog*>(dialog)->accept();
        });
    }

    void triggerAndChoose(const char* action, const QString& path) const
    {
        chooseInNextDialog(path);
        part<QAction>(action).trigger();
    }

    /// Presses the engine's button when the first export asks, and then chooses the folder.
    void answerFirstExport(Engine engine, const QString& folder) const
    {
        QTimer::singleShot(0, m_window.get(), [this, engine, folder] {
            auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY(question != nullptr);
            QObject::connect(
                &m_window->document(), &Document::changed, question, [this, folder] { chooseInNextDialog(folder); },
                Qt::SingleShotConnection);
            for (QAbstractButton* button : question->buttons()) {
                if (button->text() == engineTitles()[static_cast<int>(engine)])
                    button->click();
            }
        });
    }

    static void type(QLineEdit& line, const QString& text)
    {
        line.selectAll();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }

    void choose(const char* box, int index) const
    {
        part<QComboBox>(box).setCurrentIndex(index);
        Q_EMIT part<QComboBox>(box).activated(index);
    }

    const Project& project() const { return window().document().project(); }
    QUndoStack& undoStack() const { return window().document().undoStack(); }
    QPoint pixelOf(const Vec3& place) const
    {
        return window().viewport().lens().pixelOf(place).value_or(QPointF()).toPoint();
    }

    void press(const char* button) const { QTest::mouseClick(&part<QPushButton>(button), Qt::LeftButton); }
    void trigger(const char* action) const { part<QAction>(action).trigger(); }

    /// As a key press in the window, through its shortcuts.
    void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {}) const
    {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        QTest::keyClick(&window().viewport(), code, modifiers);
        QVERIFY(settles());
    }

    static void moveMouse(QWidget& widget, const QPointF& point, Qt::MouseButtons buttons = {},
                          Qt::KeyboardModifiers keys = {})
    {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, buttons, keys);
        QApplication::sendEvent(&widget, &move);
    }

    QString exportState() const { return settles() ? part<QLabel>("exportState").text() : QString(); }
    QImage picture() const { return window().viewport().grabFramebuffer(); }
    static QString sample(const QString& file) { return repositoryFile("resources/samples/" + file); }

    /// `meanwhile` runs with the button still down.
    void drag(
        const std::vector<QPoint>& path, Qt::KeyboardModifiers keys = {},
        const std::function<void()>& meanwhile = [] {}) const
    {
        QWidget* viewport = &window().viewport();
        QTest::mousePress(viewport, Qt::LeftButton, keys, path.front());
        for (const QPoint& point : path)
            moveMouse(*viewport, point, Qt::LeftButton, keys);
        meanwhile();
        QTest::mouseRelease(viewport, Qt::LeftButton, keys, path.back());
        QVERIFY(settles());
    }

    std::ptrdiff_t facesOfPart(int id) const
    {
        return project().rig.faceParts ? std::ranges::count(*project().rig.faceParts, id) : 0;
    }

private:
    std::unique_ptr<MainWindow> m_window;
};

} // namespace boneless
