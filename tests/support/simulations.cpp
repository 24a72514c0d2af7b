#include "tests/support/simulations.h"

#include "core/base/text.h"

#include <QDataStream>
#include <QIODevice>

namespace boneless {
namespace {

Vec3 brickCorner(int corner)
{
    return {corner % 2, corner / 2 % 2, corner / 4};
}

QByteArray cacheBytes(const PointCache& cache, QDataStream::ByteOrder order, const auto& writeHeader)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(order);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    writeHeader(stream, static_cast<qint32>(cache.pointCount), static_cast<qint32>(cache.times.size()));
    for (const Vec3& position : cache.positions)
        stream << position.x << position.y << position.z;
    return bytes;
}

} // namespace

QByteArray brickRowObj(int bricks)
{
    QString text;
    for (int brick = 0; brick < bricks; ++brick) {
        for (int corner = 0; corner < 8; ++corner)
            text += fill("v %1 %2 %3\n", brick + corner % 2, corner / 2 % 2, corner / 4);
        text += "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
    }
    return text.toUtf8();
}

PointCache tumblingBricks(int bricks, int frames)
{
    PointCache cache{static_cast<std::size_t>(8 * bricks), {}, {}};
    for (int frame = 0; frame < frames; ++frame) {
        cache.times.push_back(frame / 30.0);
        for (int brick = 0; brick < bricks; ++brick) {
            const Vec3 way = glm::normalize(Vec3(std::sin(brick + 1), 1, std::cos(3 * brick)));
            const float amount = 0.2F * static_cast<float>(frame);
            for (int corner = 0; corner < 8; ++corner)
                cache.positions.push_back(Vec3(brick, 0, 0) + 0.5F + way * amount +
                                          glm::angleAxis(amount, way) * (brickCorner(corner) - 0.5F));
        }
    }
    return cache;
}

QByteArray pc2Of(const PointCache& cache)
{
    return cacheBytes(cache, QDataStream::LittleEndian, [](QDataStream& stream, qint32 points, qint32 frames) {
        stream.writeRawData("POINTCACHE2", 12);
        stream << 1 << points << 40.0F << 1.0F << frames;
    });
}

QByteArray mddOf(const PointCache& cache)
{
    return cacheBytes(cache, QDataStream::BigEndian, [&](QDataStream& stream, qint32 points, qint32 frames) {
        stream << frames << points;
        for (const double time : cache.times)
            stream << time;
    });
}

} // namespace boneless
