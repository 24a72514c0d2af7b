#pragma once

#include <cstddef>
#include <functional>

namespace boneless {

/// Calls body(begin, end) on slices of [0, count), on all cores. How the range is sliced varies, so results must not
/// depend on it. The first exception is thrown again here.
void parallelSlices(std::size_t count, const std::function<void(std::size_t, std::size_t)>& body);

template <typename Body>
void parallelFor(std::size_t count, const Body& body)
{
    parallelSlices(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            body(index);
    });
}

/// For long jobs that are parallel inside: a thread that waits within one does not start another.
void parallelJobs(std::size_t count, const std::function<void(std::size_t)>& job);

/// Runs `work` with at most that many threads, or with all of them for 0.
void withThreads(int threads, const std::function<void()>& work);

} // namespace boneless
