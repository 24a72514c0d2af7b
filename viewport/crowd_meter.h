#pragma once

#include "viewport/gpu_context.h"

#include <QElapsedTimer>

#include <memory>

namespace boneless {

/// What one frame of a field of instances took.
struct CrowdCost {
    bool isSkeletal = false;
    /// Fewer are drawn than wanted where all would stall the window. The times are of those drawn.
    int wanted = 0;
    int drawn = 0;
    /// To pose them and record the draws; and until the GPU had finished too.
    double cpuMilliseconds = 0;
    double frameMilliseconds = 0;
    /// The share of the CPU time that grows with the crowd.
    double poseMilliseconds = 0;
    int drawCalls = 0;
    /// Of those drawn: how many were in view, and their vertices.
    int inView = 0;
    std::size_t vertices = 0;
    /// For the motion of all that are wanted.
    std::size_t bytes = 0;
    /// Whether the processor stands in for a graphics card.
    bool isSoftware = false;

    /// Estimates for all that are wanted.
    double wholeCpuMilliseconds() const { return cpuMilliseconds + poseMilliseconds * (wanted - drawn) / drawn; }
    double wholeFrameMilliseconds() const { return frameMilliseconds * wanted / drawn; }
};

/// Times frames, and finds how many instances a frame can afford.
class CrowdMeter {
public:
    CrowdMeter(const GpuContext& gpu, QRhiRenderTarget& target);

    /// Starts again from a few.
    void reset() { m_affordable = fewest; }
    int affordable() const { return m_affordable; }

    void beginFrame() { m_timer.start(); }
    /// Call after the pass. It waits for the GPU, and fills in the cost's times.
    void endFrame(QRhi& rhi, QRhiCommandBuffer& commands, QRhiRenderTarget& target, CrowdCost& cost);

private:
    static constexpr int fewest = 16;

    int m_affordable = fewest;
    QElapsedTimer m_timer;
    std::unique_ptr<QRhiTexture> m_pixel;
    QRhiReadbackResult m_readback;
};

} // namespace boneless
