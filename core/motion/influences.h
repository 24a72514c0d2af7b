#pragma once

#include "core/mesh/mesh.h"

namespace boneless {

struct Influence {
    Index bone = 0;
    float weight = 0;

    bool operator==(const Influence&) const = default;
};

/// For each vertex, the bones that move it: heaviest first, no zeros, summing to one. A vertex may have none.
class Influences {
public:
    /// Each of `vertexCount` vertices follows the one bone given for it.
    static Influences rigid(std::span<const Index> bones);

    /// Adds a vertex. Repeated bones are summed, and all but the `most` heaviest are dropped.
    void append(std::span<const Influence> unsorted, std::size_t most = std::numeric_limits<std::size_t>::max());
    void append(const Influences& other);

    std::span<const Influence> of(std::size_t vertex) const
    {
        return {m_entries.data() + m_offsets[vertex], m_entries.data() + m_offsets[vertex + 1]};
    }

    std::size_t vertexCount() const { return m_offsets.size() - 1; }
    bool isEmpty() const { return vertexCount() == 0; }
    std::size_t mostPerVertex() const { return m_most; }

    /// Renumbers the bones that are used from 0, in their order, and returns each one's old number.
    std::vector<Index> dropUnusedBones(std::size_t boneCount);
    Influences limitedTo(std::size_t most) const;
    /// As gathered() does for plain arrays.
    Influences gatheredBy(std::span<const Index> origins) const;

private:
    std::vector<Index> m_offsets{0};
    std::vector<Influence> m_entries;
    std::size_t m_most = 0;
};

} // namespace boneless
