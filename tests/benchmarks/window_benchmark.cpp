#include "core/zones/zone_finder.h"
#include "tests/support/props.h"
#include "tests/support/window_driver.h"

#include <QElapsedTimer>
#include <QMouseEvent>

namespace boneless {
namespace {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const char* what, std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    qInfo("%s: median %.2f ms, worst %.2f ms of %zu", what, milliseconds[milliseconds.size() / 2], milliseconds.back(),
          milliseconds.size());
}

/// Times what an artist waits for in the editor.
class WindowBenchmark : public QObject, WindowDriver {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { closeWindow(); }

    /// First, so that no shader is compiled yet. It leaves out starting the program and showing its window.
    void openingTheKnight()
    {
        REQUIRE_SHARED_MODELS();
        QVERIFY(showWindow());
        QElapsedTimer timer;
        timer.start();
        connect(&window().viewport(), &ViewportWidget::previewShown, this, [&] {
            if (const std::shared_ptr<const Preview>& preview = window().viewport().preview();
                preview && !preview->bake())
                report("Knight, until it is ready to draw", {static_cast<double>(timer.elapsed())});
        });
        window().open(sharedModel("gltf/Knight.glb"));
        for (const bool baked : {false, true}) {
            QVERIFY(QTest::qWaitFor(
                [&] { return window().viewport().preview() && (!baked || window().viewport().preview()->bake()); },
                60000));
            window().viewport().grabFramebuffer();
            report(baked ? "Knight, to its first baked frame" : "Knight, to its first frame",
                   {static_cast<double>(timer.elapsed())});
        }
    }

    /// From the mouse event to the marks that await upload. Drawing is not included.
    void brushOnAMillionVertices()
    {
        const Scratch scratch;
        QVERIFY(openWindow(scratch.write("sheet.obj", PropBuilder().sheet({}, {1, 0, 0}, {0, 1, 0}, 999).obj())));
        part<QAction>("weightTool").trigger();
        ViewportWidget& viewport = window().viewport();
        for (const bool through : {false, true}) {
            window().session().set(&PaintState::paintsThrough, through);
            const QPoint start = viewport.rect().center() - QPoint(100, through ? 60 : 0);
            const auto send = [&](QEvent::Type type, const QPoint& point) {
                QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                                  Qt::LeftButton, {});
                return millisecondsOf([&] { QApplication::sendEvent(&viewport, &event); });
            };
            report("Starting a stroke", {send(QEvent::MouseButtonPress, start)});
            viewport.editMarks().takeChanges([](std::size_t, std::span<const Mark>) {});
            std::vector<double> dabs;
            std::size_t bytes = 0;
            for (int dab = 1; dab <= 25; ++dab) {
                dabs.push_back(send(QEvent::MouseMove, start + QPoint(8 * dab, 0)));
                viewport.editMarks().takeChanges(
                    [&](std::size_t, std::span<const Mark> run) { bytes += run.size_bytes(); });
            }
            report(through ? "A dab that paints through" : "A dab", dabs);
            qInfo("Uploaded for each: %zu kB", bytes / dabs.size() / 1000);
            report("Ending the stroke", {send(QEvent::MouseButtonRelease, start)});
            QVERIFY(settles());
        }
    }

    static void findingTheSampleOutfitsZones()
    {
        const Workbench bench = Workbench::ofSample("outfit");
        Progress progress;
        std::vector<double> runs(5);
        std::ranges::generate(
            runs, [&] { return millisecondsOf([&] { findZones(*bench.canvas, bench.project.outfit, progress); }); });
        qInfo("%zu triangles", bench.canvas->faces().size());
        report("Finding zones", runs);
    }
};
REGISTER_TEST(WindowBenchmark)

} // namespace
} // namespace boneless

#include "window_benchmark.moc"
