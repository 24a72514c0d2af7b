#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Characters on one skeleton, which all play the clips of the first.
class Cast {
public:
    /// Throws if it has no clips.
    explicit Cast(std::shared_ptr<const Source> first);

    /// Throws if its skeleton is another, or has other proportions.
    void add(std::shared_ptr<const Source> character);

    /// All of them as one model.
    const Source& whole() const { return m_whole; }
    /// One character with its own names and materials, on the nodes and clips of whole().
    Source member(std::size_t index) const;
    /// Where that character's objects and materials start in whole().
    std::size_t firstObjectOf(std::size_t index) const { return m_members[index].firstObject; }
    int firstMaterialOf(std::size_t index) const { return m_members[index].firstMaterial; }

private:
    struct Member {
        std::shared_ptr<const Source> source;
        std::size_t firstObject = 0;
        int firstMaterial = 0;
        /// Where each of its nodes is in the whole.
        std::vector<int> nodes;
        Warnings warnings;
    };

    Source m_whole;
    std::vector<Member> m_members;
};

} // namespace boneless
