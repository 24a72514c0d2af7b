#pragma once

#include "core/base/error.h"

#include <QIODevice>

#include <memory>
#include <mutex>
#include <vector>

namespace boneless {

/// A file that is read a piece at a time, for as long as a source needs it. Safe on any thread.
class OpenFile {
public:
    /// A small file is held in memory, so that it may be overwritten meanwhile.
    explicit OpenFile(const QString& path);
    explicit OpenFile(const QByteArray& bytes);

    std::uint64_t size() const { return m_size; }

    /// Throws if they do not lie within the file.
    template <typename T>
    std::vector<T> read(std::uint64_t offset, std::uint64_t count) const
    {
        if (offset > m_size || count > (m_size - offset) / sizeof(T))
            throw Error::damaged(Tr::tr("it ends too early"));
        std::vector<T> values(count);
        readInto(values.data(), offset, count * sizeof(T));
        return values;
    }

private:
    void readInto(void* target, std::uint64_t offset, std::uint64_t count) const;

    QByteArray m_bytes;
    std::unique_ptr<QIODevice> m_file;
    std::uint64_t m_size = 0;
    mutable std::mutex m_mutex;
};

} // namespace boneless
