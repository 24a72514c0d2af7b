#pragma once

#include "core/bake/search/rate_probe.h"

#include <map>

namespace boneless {

/// One way to store a scene's motion, apart from its time steps.
struct Technique {
    Mode mode = Mode::Relative;
    Encoding encoding = Encoding::Float;
    Components components = Components::Matrix;
    int weights = ranges::weights.most;
    /// How many bones to fit, or 0 to use the model's own.
    int bones = 0;
    bool corrections = false;

    auto operator<=>(const Technique&) const = default;
};

/// Whether per-vertex modes are ruled out: by parts, or by asking for bones without stating a budget.
bool needsBones(const Scene& scene);

/// Lists the techniques that might keep a scene within a budget, and remembers what it has learnt of each. What the
/// scene's settings fix stays fixed. It borrows both arguments.
class Techniques {
public:
    /// A family has one mode and one skeleton, and so needs about as many frames whichever member is used.
    using Family = std::vector<Technique>;

    /// A technique tried on a few frames.
    struct Sketch {
        Manifest layout;
        /// Infinite if the technique cannot bake the scene.
        double error = std::numeric_limits<double>::infinity();
    };

    Techniques(const Scene& scene, Progress& progress) : m_scene(scene), m_progress(progress) {}

    /// The model's own bones or pieces.
    Family ofTransforms(double budget, bool corrections);
    Family ofVertices() const;
    Family ofFittedBones(int bones, double budget);
    /// The fewest bones, a power of two up to `most`, that a quick fit finds promising.
    std::optional<int> promisingBones(int most, double budget);

    /// The least error above the budget among the sketches so far, or infinity.
    double leastErrorAbove(double budget) const;

    Scene sceneFor(const Technique& technique);
    const Sketch& sketch(const Technique& technique);
    /// The technique's sections. They are derived from a sketch of its family if there is one, which saves a bake.
    Manifest layoutOf(const Technique& technique);

private:
    Family variantsOf(const Technique& exact, double budget);
    std::vector<Encoding> encodings() const;

    const Scene& m_scene;
    Progress& m_progress;
    std::map<Technique, Sketch> m_sketches;
    std::map<int, double> m_quickFitErrors;
    /// By bones and weights.
    std::map<std::pair<int, int>, std::shared_ptr<const TransformTracks>> m_fits;
};

} // namespace boneless
