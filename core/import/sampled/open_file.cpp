#include "core/import/sampled/open_file.h"

#include "core/base/files.h"

#include <QFile>
#include <QFileInfo>

namespace boneless {

OpenFile::OpenFile(const QByteArray& bytes) : m_bytes(bytes), m_size(bytes.size()) {}

OpenFile::OpenFile(const QString& path) : m_size(QFileInfo(path).size())
{
    constexpr std::uint64_t mostHeldBytes = 200'000'000;
    if (m_size <= mostHeldBytes) {
        m_bytes = readFile(path);
        m_size = m_bytes.size();
    } else {
        m_file = std::make_unique<QFile>(path);
        m_file->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    }
}

void OpenFile::readInto(void* target, std::uint64_t offset, std::uint64_t count) const
{
    const auto length = static_cast<qint64>(count);
    if (!m_file) {
        std::copy_n(m_bytes.constData() + offset, count, static_cast<char*>(target));
        return;
    }
    const std::scoped_lock lock(m_mutex);
    if (!m_file->seek(static_cast<qint64>(offset)) || m_file->read(static_cast<char*>(target), length) != length)
        throw Error(Tr::tr("It changed or went away while it was in use."), Tr::tr("Open it again."));
}

} // namespace boneless
