#include "app/cli/console.h"

#include "core/base/platform/platform.h"

#include <csignal>
#include <cstdio>

namespace boneless {
namespace {

std::atomic<Progress*> interruptible = nullptr;

/// A second signal ends the program at once.
extern "C" void cancelOnSignal(int number)
{
    std::signal(number, SIG_DFL);
    if (Progress* progress = interruptible)
        progress->cancel();
}

void writeTo(std::FILE* stream, const QString& text)
{
    if (platform::isStderrATerminal())
        std::fputs("\r\x1B[K", stderr);
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    if (std::fflush(stream) != 0 && stream == stdout)
        throw Error(Tr::tr("The result cannot be written to the standard output."), Tr::tr("Check the free space."));
}

void paintUntil(const std::future<void>& stop, const Progress& progress)
{
    while (stop.wait_for(std::chrono::milliseconds(250)) == std::future_status::timeout) {
        const Progress::State state = progress.state();
        writeTo(stderr, oneLine(state.fraction < 0 ? state.stage
                                                   : fill("%1 %2%", state.stage, std::lround(100 * state.fraction))));
    }
    writeTo(stderr, {});
}

} // namespace

void printResult(const QString& text)
{
    writeTo(stdout, text.endsWith(u'\n') ? text : text + u'\n');
}

void printWarnings(const QString& input, const QStringList& warnings)
{
    for (const QString& warning : warnings)
        writeTo(stderr, oneLine(fill(Tr::tr("warning: %1: %2"), input, warning)) + u'\n');
}

void printError(const Error& error)
{
    writeTo(stderr, fill(Tr::tr("error: %1"), error.message()) + u'\n');
}

ConsoleProgress::ConsoleProgress()
{
    interruptible = this;
    std::signal(SIGINT, cancelOnSignal);
    std::signal(SIGTERM, cancelOnSignal);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A size limit then fails the write, which is reported and undone.
#endif
    if (platform::isStderrATerminal())
        m_painter = std::thread([this, stop = m_stop.get_future()] { paintUntil(stop, *this); });
}

ConsoleProgress::~ConsoleProgress()
{
    interruptible = nullptr;
    m_stop.set_value();
    if (m_painter.joinable())
        m_painter.join();
}

} // namespace boneless
