#pragma once

#include <cstdlib>
#include <new>
#include <vector>

namespace boneless {

/// Leaves the zeroing to the system, which does it page by page on whichever thread first writes there.
template <typename T>
struct ZeroedAllocator {
    using value_type = T;

    // NOLINTBEGIN(cppcoreguidelines-no-malloc): only calloc() knows when memory is already zero
    T* allocate(std::size_t count)
    {
        void* memory = std::calloc(count, sizeof(T));
        return memory != nullptr ? static_cast<T*>(memory) : throw std::bad_alloc();
    }
    void deallocate(T* memory, std::size_t /*count*/) { std::free(memory); }
    // NOLINTEND(cppcoreguidelines-no-malloc)
    void construct(T* /*place*/) {}
    bool operator==(const ZeroedAllocator&) const = default;
};

/// Must not grow again once it has shrunk, since those bytes would not be zero.
using ZeroedBytes = std::vector<char, ZeroedAllocator<char>>;

} // namespace boneless
