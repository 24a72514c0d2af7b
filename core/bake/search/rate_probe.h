#pragma once

#include "core/bake/bake.h"
#include "core/bake/tracks/track_probe.h"

#include <map>

namespace boneless {

/// One trial bake, from which the frames that each clip needs follow without baking again.
class RateProbe {
public:
    /// Bakes at the scene's own steps, whatever its texture size allows.
    RateProbe(Scene scene, Progress& progress);
    RateProbe(const RateProbe&) = delete;
    RateProbe& operator=(const RateProbe&) = delete;
    ~RateProbe() = default;

    const Manifest& manifest() const { return m_manifest; }
    /// At the trial's frames alone, in metres: what no number of frames can get below.
    double floor() const { return m_floor; }
    double floorOf(std::size_t clip) const { return m_notes[clip].floor; }
    double normalErrorDegrees(Progress& progress) const;

    /// Whether the trial's own frames keep the clip within the budget.
    bool suffices(std::size_t clip, double budget, const Progress& progress) const;
    /// The fewest frames, from `least` intervals on, that are foreseen to keep the clip within the budget. Where it
    /// skips frames, the tracks must stay within it too. Calls for different clips may run at once.
    Pacing pacingFor(std::size_t clip, int least, double budget, const TrackProbe& tracks,
                     const Progress& progress) const;

private:
    /// What is known of one candidate's worst error.
    struct Finding {
        float atLeast = 0;
        bool isExact = false;
    };

    struct ClipNotes {
        double floor = 0;
        /// The moments at which a coarser candidate is tried.
        std::vector<double> probeTimes;
        /// Where candidates have failed before, the latest first. These are tried first.
        std::vector<double> suspects;
        /// By the candidate's number of even intervals.
        std::map<int, Finding> findings;
        /// For each of the trial's intervals.
        std::vector<float> intervalErrors;
    };

    /// The error of a bake with the frames of `coarse`; or of the trial itself, if that is null.
    float errorAt(const Moment& moment, const BakedClip* coarse) const;
    bool keepsWithin(std::size_t clip, const BakedClip& coarse, Finding& finding, double budget,
                     const Progress& progress) const;
    /// Fills in the clip's notes, unless that has been done.
    void study(std::size_t clip, const Progress& progress) const;
    std::optional<Pacing> coarserPacing(std::size_t clip, int least, double budget, const TrackProbe& tracks,
                                        const Progress& progress) const;

    Scene m_scene;
    Manifest m_manifest;
    Mesh m_mesh;
    Texels m_texels;
    std::unique_ptr<Player> m_player;
    double m_floor = 0;
    mutable std::vector<ClipNotes> m_notes;
    mutable std::optional<double> m_normalErrorDegrees;
};

} // namespace boneless
