#include "viewport/crowd_meter.h"

namespace boneless {
namespace {

QRhiTexture* pictureOf(QRhiRenderTarget& target)
{
    const QRhiColorAttachment color = *static_cast<QRhiTextureRenderTarget&>(target).description().colorAttachmentAt(0);
    return color.resolveTexture() != nullptr ? color.resolveTexture() : color.texture();
}

} // namespace

CrowdMeter::CrowdMeter(const GpuContext& gpu, QRhiRenderTarget& target)
    : m_pixel(GpuContext::created(
          gpu.rhi.newTexture(pictureOf(target)->format(), {1, 1}, 1, QRhiTexture::UsedAsTransferSource)))
{
}

void CrowdMeter::endFrame(QRhi& rhi, QRhiCommandBuffer& commands, QRhiRenderTarget& target, CrowdCost& cost)
{
    constexpr double longestMilliseconds = 150;
    cost.cpuMilliseconds = static_cast<double>(m_timer.nsecsElapsed()) / 1e6;

    // Only reading a pixel back makes every graphics API wait for the picture.
    QRhiTextureCopyDescription corner;
    corner.setPixelSize({1, 1});
    QRhiResourceUpdateBatch* batch = rhi.nextResourceUpdateBatch();
    batch->copyTexture(m_pixel.get(), pictureOf(target), corner);
    batch->readBackTexture(m_pixel.get(), &m_readback);
    commands.resourceUpdate(batch);
    rhi.finish();
    cost.frameMilliseconds = static_cast<double>(m_timer.nsecsElapsed()) / 1e6;

    const QRhiDriverInfo driver = rhi.driverInfo();
    cost.isSoftware = driver.deviceType == QRhiDriverInfo::CpuDevice || driver.deviceName.contains("llvmpipe");

    // Between the two bounds the number stays, so that the crowd's edge does not flicker.
    const double room = longestMilliseconds / cost.frameMilliseconds;
    if (room < 1 || room > 2)
        m_affordable = std::max(1, static_cast<int>(std::ceil(cost.drawn * std::clamp(0.75 * room, 0.25, 4.0))));
}

} // namespace boneless
