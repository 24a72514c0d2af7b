#pragma once

#include "core/motion/model.h"

namespace boneless {

/// A model's skeleton as a game's runtime holds it: only the joints that matter, in floats, with a key at each source
/// frame.
class PoseTable {
public:
    explicit PoseTable(const Model& model);

    std::size_t bytes() const { return m_keys.size() * sizeof(Key); }
    /// Writes three rows of a matrix for each of the model's bones. The clip loops.
    void evaluate(std::size_t clip, double seconds, std::span<Vec4> rows) const;

private:
    struct Key {
        Quat rotation{1, 0, 0, 0};
        Vec3 translation{0};
        Vec3 scale{1};
    };
    struct Span {
        std::size_t firstFrame = 0;
        int intervals = 0;
        double duration = 0;
    };

    /// For each joint: an earlier one, or -1.
    std::vector<int> m_parents;
    /// For each bone: its joint or -1, and its offset.
    std::vector<std::pair<int, Mat4>> m_bones;
    std::vector<Span> m_clips;
    /// Frame after frame.
    std::vector<Key> m_keys;
};

} // namespace boneless
