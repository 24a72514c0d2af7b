#include "core/base/parallel.h"

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace boneless {

void parallelSlices(std::size_t count, const std::function<void(std::size_t, std::size_t)>& body)
{
    // A few slices a thread balance the load, yet let each slice reuse its buffers over many items.
    const std::size_t slices = 8 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    const tbb::blocked_range<std::size_t> range(0, count, std::max<std::size_t>(1, count / slices));
    tbb::parallel_for(range, [&](const tbb::blocked_range<std::size_t>& slice) { body(slice.begin(), slice.end()); });
}

void parallelJobs(std::size_t count, const std::function<void(std::size_t)>& job)
{
    tbb::parallel_for(
        std::size_t{0}, count, [&](std::size_t index) { tbb::this_task_arena::isolate([&] { job(index); }); },
        tbb::simple_partitioner());
}

void withThreads(int threads, const std::function<void()>& work)
{
    tbb::task_arena arena(threads > 0 ? threads : tbb::task_arena::automatic);
    arena.execute(work);
}

} // namespace boneless
