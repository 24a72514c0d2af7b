#pragma once

#include <QString>

#include <atomic>
#include <cstddef>
#include <mutex>

namespace boneless {

/// Shared by a worker, which reports, and a front, which polls and may cancel. Safe on any thread.
class Progress {
public:
    struct State {
        QString stage;
        /// From 0 to 1, or negative where the stage's length is unknown.
        double fraction = -1;
    };

    /// begin(), advance() and throwIfCancelled() throw Error::cancelled() once cancel() has been called.
    void begin(const QString& stage, std::size_t steps = 0);
    void advance(std::size_t steps = 1);
    void throwIfCancelled() const;

    /// Safe in a signal handler.
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    State state() const;

private:
    mutable std::mutex m_stageMutex;
    QString m_stage;
    std::atomic<std::size_t> m_done = 0;
    std::atomic<std::size_t> m_steps = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace boneless
