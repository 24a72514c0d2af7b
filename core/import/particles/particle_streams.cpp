#include "core/import/particles/particle_streams.h"

#include "core/base/limits.h"
#include "core/import/particles/particle_lives.h"
#include "core/import/sampled/sampled_scene.h"

namespace boneless {

Source spritesOf(Particles particles, Progress& progress)
{
    const auto moving = std::make_shared<const Source>(std::move(particles.source));
    const Clip& clip = moving->clips.front();
    validate(*moving);
    limits::require(moving->nodes.size() * (clip.intervals() + 1), limits::streamItems,
                    Tr::tr("points and triangles in all frames together"));
    bool hasSizes = false;
    clip.forEachChannel([&](const Channel& channel) {
        hasSizes = hasSizes || (channel.property == Property::Scale &&
                                std::ranges::any_of(channel.curve.values, [](float size) { return size != 1; }));
    });
    SampledShape shape{"particles", true, {}, [moving, hasSizes](std::size_t frame) {
                           const Clip& own = moving->clips.front();
                           RawShape points;
                           for (std::uint64_t id = 0; const DMat4& matrix : moving->worldMatricesAt(
                                                          own, own.frameTime(static_cast<double>(frame)))) {
                               ++id;
                               if (DMat3(matrix) == DMat3(0))
                                   continue;
                               points.ids.push_back(id);
                               points.points.emplace_back(matrix[3]);
                               points.spins.numbers.push_back(static_cast<float>(std::atan2(matrix[0].y, matrix[0].x)));
                               if (hasSizes)
                                   points.widths.numbers.push_back(static_cast<float>(glm::length(matrix[0])));
                           }
                           return points;
                       }};
    for (int frame = 0; frame <= clip.intervals(); ++frame)
        shape.times.push_back(clip.start + clip.frameTime(frame));
    SampledScene scene;
    scene.place(objectOf(shape, scene.source(), progress), shape.name, scene.addNode(shape.name, -1));
    return std::move(scene).finish(clip.name, clip.framesPerSecond);
}

Particles particlesOf(Source source, Progress& progress)
{
    const auto cloud = std::ranges::find_if(source.objects, [](const Object& object) {
        return object.stream && object.stream->facts().kind == StreamKind::Particles;
    });
    if (cloud == source.objects.end() || source.clips.empty())
        return particlesOf(std::move(source));
    const Clip& clip = source.clips.front();
    ParticleLives lives;
    std::vector<double> frames;
    std::size_t keys = 0;
    for (int frame = 0; frame <= clip.intervals(); ++frame) {
        progress.throwIfCancelled();
        frames.push_back(frame);
        StreamFrame points = cloud->stream->at(clip.start + clip.frameTime(frame));
        points.transform(Affine(Mat4(source.worldMatricesAt(clip, clip.frameTime(frame))[cloud->node])));
        limits::require(keys += points.ids.size(), limits::sampledKeys, Tr::tr("samples of transforms"));
        for (std::size_t point = 0; point < points.ids.size(); ++point)
            lives[{static_cast<double>(points.ids[point]), toText(points.ids[point])}].byFrame[frame].translation =
                points.positions[point];
    }
    Particles particles = particlesOfLives(lives, frames, clip.framesPerSecond);
    particles.source.files = source.files;
    particles.arePoints = true;
    return particles;
}

} // namespace boneless
