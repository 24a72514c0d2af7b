#pragma once

#include <memory>

namespace boneless {

/// A large value that copies share and none can change, so that snapshots and undo steps cost nothing. May be absent.
template <typename T>
class Frozen {
public:
    Frozen() = default;
    Frozen(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    explicit operator bool() const { return m_value != nullptr; }
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    bool isSameAs(const Frozen& other) const { return m_value == other.m_value; }
    bool operator==(const Frozen& other) const
    {
        return isSameAs(other) || (m_value && other.m_value && *m_value == *other.m_value);
    }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace boneless
