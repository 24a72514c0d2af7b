#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <future>
#include <thread>

namespace boneless {

/// To stdout, ending in one line break.
void printResult(const QString& text);
void printWarnings(const QString& input, const QStringList& warnings);
void printError(const Error& error);

/// Progress that Ctrl+C cancels, shown on stderr while that is a terminal. One at a time.
class ConsoleProgress : public Progress {
public:
    ConsoleProgress();
    ~ConsoleProgress();
    ConsoleProgress(const ConsoleProgress&) = delete;
    ConsoleProgress& operator=(const ConsoleProgress&) = delete;

private:
    std::promise<void> m_stop;
    std::thread m_painter;
};

} // namespace boneless
