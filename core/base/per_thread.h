#pragma once

#include <QThreadStorage>

namespace boneless {

/// A buffer that each thread keeps for itself, as `thread_local` would. MinGW frees a `thread_local` object's memory
/// before it runs its destructor. Declare it `static`.
template <typename T>
class PerThread {
public:
    T& get() const { return m_storage->localData(); }

private:
    /// Never deleted, since a worker may end after the statics have.
    QThreadStorage<T>* m_storage = new QThreadStorage<T>;
};

} // namespace boneless
