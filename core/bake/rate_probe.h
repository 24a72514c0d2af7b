#pragma once

#include "core/bake/bake.h"
#include "core/bake/track_probe.h"

namespace boneless {

/// One trial bake, from which the error of any coarser time step follows without baking again.
class RateProbe {
public:
    /// Bakes at the scene's own steps, whatever its texture size allows.
    RateProbe(const Scene& scene, Progress& progress);
    RateProbe(const RateProbe&) = delete;
    RateProbe& operator=(const RateProbe&) = delete;
    ~RateProbe() = default;

    const Manifest& manifest() const { return m_manifest; }
    Accuracy accuracy(Progress& progress) const
    {
        return measureAccuracy(*m_model, m_manifest, m_mesh, *m_player, progress);
    }
    /// At the baked frames alone, in metres: what no rate can get below.
    double errorAtOwnFrames(const Progress& progress) const;
    /// From `least` up to the trial's own. The tracks too must stay within the budget, unless no frame is skipped.
    std::optional<int> fewestIntervals(std::size_t clip, int least, double budget, const TrackProbe& tracks,
                                       const Progress& progress) const;

private:
    BakedClip coarseClip(std::size_t clip, int intervals) const;
    float errorAt(const Moment& moment, int intervals) const;
    /// Whether that many even intervals keep every source frame of the clip within `budget`. `suspects` are the source
    /// frames to try first, and gains the one that failed.
    bool keepsWithin(std::size_t clip, int intervals, double budget, std::vector<int>& suspects) const;

    std::shared_ptr<const Model> m_model;
    Manifest m_manifest;
    Mesh m_mesh;
    Texels m_texels;
    std::unique_ptr<Player> m_player;
};

} // namespace boneless
