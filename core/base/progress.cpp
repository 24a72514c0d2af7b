#include "core/base/progress.h"

#include "core/base/error.h"

namespace boneless {

void Progress::begin(const QString& stage, std::size_t steps)
{
    throwIfCancelled();
    const std::scoped_lock lock(m_stageMutex);
    m_stage = stage;
    m_done = 0;
    m_steps = steps;
}

void Progress::advance(std::size_t steps)
{
    throwIfCancelled();
    m_done += steps;
}

void Progress::throwIfCancelled() const
{
    if (m_cancelled)
        throw Error::cancelled();
}

Progress::State Progress::state() const
{
    const std::scoped_lock lock(m_stageMutex);
    return {m_stage, m_steps == 0 ? -1.0 : std::min(1.0, static_cast<double>(m_done) / static_cast<double>(m_steps))};
}

} // namespace boneless
