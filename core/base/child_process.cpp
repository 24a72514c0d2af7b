#include "core/base/child_process.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace boneless {

ChildResult runChild(const QString& program, const QStringList& arguments, std::chrono::seconds timeLimit,
                     const Progress& progress)
{
    constexpr int pollMilliseconds = 50;
    constexpr qsizetype keptOutputBytes = 8192;

    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForStarted())
        return {};

    const QDeadlineTimer deadline(timeLimit);
    QByteArray output;
    bool timedOut = false;
    while (process.state() != QProcess::NotRunning) {
        timedOut = deadline.hasExpired();
        if (timedOut || progress.isCancelled())
            process.kill();
        process.waitForFinished(pollMilliseconds);
        output = (output + process.readAll()).right(keptOutputBytes);
    }
    progress.throwIfCancelled();

    ChildResult result{ChildResult::Outcome::Exited, process.exitCode(), QString::fromUtf8(output)};
    if (process.exitStatus() == QProcess::CrashExit)
        result.outcome = timedOut ? ChildResult::Outcome::TimedOut : ChildResult::Outcome::Crashed;
    return result;
}

} // namespace boneless
