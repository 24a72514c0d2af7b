#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <chrono>

namespace boneless {

struct ChildResult {
    enum class Outcome : std::uint8_t { Exited, NotStarted, Crashed, TimedOut };

    Outcome outcome = Outcome::NotStarted;
    int exitCode = -1;
    /// The end of what it wrote to stdout and stderr.
    QString output;

    bool succeeded() const { return outcome == Outcome::Exited && exitCode == 0; }
};

/// Runs a program without a shell. It is killed when its time is up or the work is cancelled.
ChildResult runChild(const QString& program, const QStringList& arguments, std::chrono::seconds timeLimit,
                     const Progress& progress);

} // namespace boneless
