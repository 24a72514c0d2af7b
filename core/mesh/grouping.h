#pragma once

#include "core/mesh/mesh.h"

#include <array>
#include <bit>

namespace boneless {

/// A partition of items. Groups are numbered in the order of their first members.
struct Grouping {
    std::vector<Index> groupOf;
    std::vector<Index> firstMembers;

    std::size_t count() const { return firstMembers.size(); }
    std::vector<std::vector<Index>> members() const;
};

/// Folds values into 64 bits that stand for them. Two keys among millions clash too seldom to matter.
class Fingerprint {
public:
    Fingerprint& add(std::uint64_t value)
    {
        m_state = (m_state ^ value) * 0x9E3779B97F4A7C15ULL;
        m_state = (m_state ^ (m_state >> 32U)) * 0xD6E8FEB86659FD93ULL;
        m_state ^= m_state >> 29U;
        return *this;
    }

    template <glm::length_t Length>
    Fingerprint& add(const glm::vec<Length, float>& vector)
    {
        for (glm::length_t i = 0; i < Length; ++i)
            add(std::bit_cast<std::uint32_t>(vector[i] + 0.0F)); // Adding zero makes -0 and +0 alike.
        return *this;
    }

    std::uint64_t value() const { return m_state; }
    bool operator==(const Fingerprint&) const = default;

private:
    std::uint64_t m_state = 0x243F6A8885A308D3ULL;
};

/// Items that start apart, and are joined pair by pair.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count);
    void join(Index first, Index second) { m_parents[rootOf(second)] = rootOf(first); }
    Index rootOf(Index item);
    Grouping grouping();

private:
    std::vector<Index> m_parents;
};

Grouping groupEqual(std::span<const Fingerprint> keys);
Grouping groupByPosition(std::span<const Vec3> positions);
Grouping groupByValue(std::span<const Index> values);

/// Renumbers a mesh's triangle corners, in order, by their groups.
void setCornerVertices(Mesh& mesh, const Grouping& corners);

/// The mesh's connected pieces. Vertices in one group of `welds` count as joined, which closes UV and normal seams.
Grouping findIslands(const Mesh& mesh, const Grouping& welds);

} // namespace boneless
