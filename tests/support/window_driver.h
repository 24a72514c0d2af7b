#pragma once

#include "app/editor/main_window.h"
#include "app/editor/theme.h"
#include "tests/support/testing.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListView>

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

private:
    std::unique_ptr<MainWindow> m_window;
};

} // namespace boneless
