#include "core/motion/stream.h"

#include "core/motion/surface_flow.h"

#include <algorithm>

namespace boneless {

Stream::Stream(Facts facts, std::function<StreamFrame(std::size_t)> read)
    : m_facts(std::move(facts)), m_read(std::move(read))
{
}

std::shared_ptr<const StreamFrame> Stream::Recent::get(std::size_t frame, const std::function<StreamFrame()>& make)
{
    constexpr std::size_t mostBytes = 80'000'000;
    {
        const std::scoped_lock lock(m_mutex);
        const auto known = std::ranges::find_if(m_frames, [&](const auto& entry) { return entry.first == frame; });
        if (known != m_frames.end()) {
            m_frames.splice(m_frames.begin(), m_frames, known);
            return known->second;
        }
    }
    auto made = std::make_shared<const StreamFrame>(make());
    const std::scoped_lock lock(m_mutex);
    m_frames.emplace_front(frame, made);
    for (m_bytes += made->bytes(); m_bytes > mostBytes && m_frames.size() > 1; m_frames.pop_back())
        m_bytes -= m_frames.back().second->bytes();
    return made;
}

std::shared_ptr<const StreamFrame> Stream::stored(std::size_t frame) const
{
    return m_stored.get(frame, [&] { return m_read(frame); });
}

std::shared_ptr<const StreamFrame> Stream::withVelocities(std::size_t frame) const
{
    std::shared_ptr<const StreamFrame> own = stored(frame);
    if (!own->velocities.empty() || own->positions.empty())
        return own;
    return m_estimated.get(frame, [&] {
        const std::vector<double>& times = m_facts.times;
        std::vector<std::shared_ptr<const StreamFrame>> held;
        std::vector<NearbyFrame> nearby;
        for (const std::size_t other : {frame - 1, frame + 1}) {
            if (other < times.size())
                nearby.push_back(
                    {held.emplace_back(stored(other)).get(), static_cast<float>(times[other] - times[frame])});
        }
        StreamFrame estimated = *own;
        estimated.velocities = estimateVelocities(*own, nearby, 0.15F * m_facts.bounds.diagonal());
        return estimated;
    });
}

StreamFrame Stream::at(double time) const
{
    constexpr double slack = 1e-3; // Of a frame. Times stored as floats miss their frames by less.
    const std::vector<double>& times = m_facts.times;
    time = std::clamp(time, times.front(), times.back());
    const auto previous = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin()) - 1;
    const std::size_t next = std::min(previous + 1, times.size() - 1);
    const double amount = next == previous ? 0 : (time - times[previous]) / (times[next] - times[previous]);
    if (m_facts.kind == StreamKind::Surface) {
        const std::size_t nearest = amount < 0.5 ? previous : next;
        StreamFrame surface = *withVelocities(nearest);
        surface.advance(static_cast<float>(time - times[nearest]));
        return surface;
    }
    StreamFrame particles = *stored(amount > 1 - slack ? next : previous);
    if (amount >= slack && amount <= 1 - slack) {
        const std::shared_ptr<const StreamFrame> later = stored(next);
        particles.approach(*later, particles.successorsIn(*later), static_cast<float>(amount));
    }
    return particles;
}

} // namespace boneless
