#include "app/cli/console.h"

#include <condition_variable>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace boneless {
namespace {

std::atomic<Progress*> interruptible = nullptr;

/// Qt has no way to ask this.
bool showsProgress()
{
    return isatty(fileno(stderr)) != 0;
}

/// A second signal ends the program at once.
extern "C" void cancelOnSignal(int number)
{
    std::signal(number, SIG_DFL);
    if (Progress* progress = interruptible)
        progress->cancel();
}

void writeTo(std::FILE* stream, const QString& text)
{
    if (showsProgress())
        std::fputs("\r\x1B[K", stderr);
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    if (std::fflush(stream) != 0 && stream == stdout)
        throw Error(Tr::tr("The result cannot be written to the standard output."), Tr::tr("Check the free space."));
}

void paintUntilStopped(const std::stop_token& stop, const Progress& progress)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    while (!std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(250),
                                                   [&] { return stop.stop_requested(); })) {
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
    if (showsProgress())
        m_painter = std::jthread([this](const std::stop_token& stop) { paintUntilStopped(stop, *this); });
}

ConsoleProgress::~ConsoleProgress()
{
    interruptible = nullptr;
}

} // namespace boneless
