#pragma once

#include "core/import/sampled/sampled_shape.h"

namespace boneless {

/// Builds a Source of one clip from a file that holds samples over time rather than keys. Times are seconds, and rise.
class SampledScene {
public:
    int addNode(const QString& name, int parent);
    /// In the parent's space.
    void setTransforms(int node, std::span<const double> times, std::span<const DMat4> matrices);
    void setVisibility(int node, std::span<const double> times, const std::vector<bool>& isShown);
    /// Returns its index among the source's morph weights.
    int addMorphWeight(std::span<const double> times, std::vector<float> weights);
    /// An object from objectOf(), which may be placed any number of times. One without geometry is left out.
    void place(Object object, const QString& name, int node);
    /// It is added if there is none.
    int materialNamed(const QString& name);

    Source& source() { return m_source; }
    /// The clip spans all that changes, at the commonest spacing of its samples unless a rate is given.
    Source finish(const QString& clipName, std::optional<double> framesPerSecond = {}) &&;

private:
    void noteTimes(std::span<const double> times);

    Source m_source;
    ClipLayer m_layer;
    /// Of the thing that has the most samples.
    std::vector<double> m_longest;
    double m_start = std::numeric_limits<double>::max();
    double m_end = std::numeric_limits<double>::lowest();
    std::size_t m_keys = 0;
};

/// For the things in a file that have neither faces nor points.
Problem curvesLeftOut(QStringList names);

} // namespace boneless
