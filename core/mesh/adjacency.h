#pragma once

#include "core/mesh/mesh.h"

#include <numeric>

namespace boneless {

/// For each key, a list of items in rising order, all in one block of memory.
class Adjacency {
public:
    Adjacency() = default;

    /// The items of each key, given each item's key.
    static Adjacency ofKeys(std::span<const Index> keyOfItem, std::size_t keyCount)
    {
        return {keyOfItem.size(), keyCount, 1, [&](std::size_t item) { return keyOfItem[item]; }};
    }
    /// The faces at each point.
    static Adjacency ofFaces(std::span<const Triangle> faces, std::size_t pointCount)
    {
        return {3 * faces.size(), pointCount, 3, [&](std::size_t corner) { return faces[corner / 3][corner % 3]; }};
    }

    std::span<const Index> of(std::size_t key) const
    {
        return {m_items.data() + m_starts[key], m_items.data() + m_starts[key + 1]};
    }

private:
    Adjacency(std::size_t entries, std::size_t keyCount, std::size_t entriesPerItem, const auto& keyOf)
        : m_starts(keyCount + 2), m_items(entries)
    {
        for (std::size_t entry = 0; entry < entries; ++entry)
            ++m_starts[keyOf(entry) + 2];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (std::size_t entry = 0; entry < entries; ++entry)
            m_items[m_starts[keyOf(entry) + 1]++] = static_cast<Index>(entry / entriesPerItem);
    }

    std::vector<Index> m_starts;
    std::vector<Index> m_items;
};

} // namespace boneless
