#pragma once

#include "core/motion/stream_frame.h"

#include <list>
#include <memory>
#include <mutex>

namespace boneless {

/// A shape whose vertices differ from frame to frame. Frames are read when they are needed. Safe on any thread.
class Stream {
public:
    struct Facts {
        StreamKind kind = StreamKind::Surface;
        /// Seconds, rising.
        std::vector<double> times;
        /// Triangles or particles, in the fullest frame.
        std::size_t mostSlots = 0;
        /// Over all frames.
        Bounds bounds{};
    };

    Stream(Facts facts, std::function<StreamFrame(std::size_t)> read);

    const Facts& facts() const { return m_facts; }
    /// A surface is its nearest frame, moved along its velocities. Particles fly straight from frame to frame, and live
    /// until the first frame that lacks them. Both hold beyond the ends.
    StreamFrame at(double time) const;

private:
    /// The frames that were used last, up to a fixed amount of memory.
    class Recent {
    public:
        std::shared_ptr<const StreamFrame> get(std::size_t frame, const std::function<StreamFrame()>& make);

    private:
        std::mutex m_mutex;
        std::list<std::pair<std::size_t, std::shared_ptr<const StreamFrame>>> m_frames;
        std::size_t m_bytes = 0;
    };

    std::shared_ptr<const StreamFrame> stored(std::size_t frame) const;
    std::shared_ptr<const StreamFrame> withVelocities(std::size_t frame) const;

    Facts m_facts;
    std::function<StreamFrame(std::size_t)> m_read;
    mutable Recent m_stored;
    mutable Recent m_estimated;
};

} // namespace boneless
