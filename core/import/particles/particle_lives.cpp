#include "core/import/particles/particle_lives.h"

#include "core/base/limits.h"
#include "core/import/common/key_track.h"

namespace boneless {
namespace {

void addParticle(const QString& id, const ParticleLife& life, const std::vector<double>& frames, double rate,
                 Particles& particles)
{
    const auto index = static_cast<int>(particles.source.nodes.size());
    const LocalTransform& birth = life.byFrame.begin()->second;
    Node& node = particles.source.nodes.emplace_back();
    node.name = id;
    node.rest = {birth.translation, birth.rotation, DVec3(0), birth.scale};
    particles.nodes.push_back(index);
    particles.meshNames << life.mesh;

    KeyTrack track;
    std::vector<Interpolation> interpolations;
    Curve visibility;
    visibility.interpolations = {Interpolation::Step};
    const auto show = [&](double frame, float shown) {
        if (visibility.values.empty() || visibility.values.back() != shown) {
            visibility.times.push_back(frame / rate);
            visibility.values.push_back(shown);
        }
    };
    show(frames.front(), life.byFrame.contains(frames.front()) ? 1 : 0);
    for (const auto& [frame, transform] : life.byFrame) {
        const auto next = std::ranges::upper_bound(frames, frame);
        const bool dies = next != frames.end() && !life.byFrame.contains(*next);
        track.add(frame / rate, transform);
        interpolations.push_back(dies ? Interpolation::Step : Interpolation::Linear);
        show(frame, 1);
        if (dies)
            show(*next, 0);
    }
    track.translation.interpolations = track.rotation.interpolations = track.scale.interpolations = interpolations;
    ClipLayer& layer = particles.source.clips.front().layers.front();
    std::move(track).moveInto(layer, index);
    if (visibility.times.size() > 1)
        layer.channels.push_back({Property::Visibility, index, 0, std::move(visibility)});
}

} // namespace

Particles particlesOfLives(const ParticleLives& lives, const std::vector<double>& frames, double framesPerSecond)
{
    limits::require(lives.size(), limits::nodes, Tr::tr("particles"));
    double step = 1;
    for (std::size_t index = 1; index < frames.size(); ++index)
        step = std::min(step, frames[index] - frames[index - 1]);
    Particles particles;
    particles.source.clips.push_back({"particles",
                                      frames.front() / framesPerSecond,
                                      (frames.back() - frames.front()) / framesPerSecond,
                                      framesPerSecond / step,
                                      {ClipLayer{}}});
    for (const auto& [id, life] : lives)
        addParticle(id.second, life, frames, framesPerSecond, particles);
    return particles;
}

} // namespace boneless
