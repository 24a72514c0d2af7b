#include "core/base/error.h"

#include <QDir>

#include <new>

namespace boneless {

Error::Error(QString cause, QString remedy, QString file, Kind kind)
    : m_cause(std::move(cause)),
      m_remedy(std::move(remedy)),
      m_file(std::move(file)),
      m_kind(kind),
      m_utf8(message().toUtf8())
{
}

Error Error::usage(QString cause, QString remedy)
{
    return Error(std::move(cause), std::move(remedy), {}, Kind::Usage);
}

Error Error::cancelled()
{
    return Error(Tr::tr("Cancelled."), {}, {}, Kind::Cancelled);
}

Error Error::damaged(const QString& detail)
{
    return Error(fill(Tr::tr("The file is damaged: %1."), detail), Tr::tr("Export or copy it again."));
}

Error Error::current()
{
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(Tr::tr("There is not enough memory."), Tr::tr("Use fewer frames, clips or meshes."));
    } catch (const std::exception& other) {
        return Error(fill(Tr::tr("It could not be processed: %1."), other.what()));
    }
}

Error Error::about(const QString& file) const
{
    Error named = m_file.isEmpty() && m_kind == Kind::BadInput ? Error(m_cause, m_remedy, file, m_kind) : *this;
    named.m_about = m_about;
    named.m_names = m_names;
    return named;
}

Error Error::naming(About about, const QString& name) const
{
    Error named = *this;
    named.m_about = about;
    named.m_names = {name};
    return named;
}

QString Error::message() const
{
    const QString prefix = m_file.isEmpty() ? QString() : QDir::toNativeSeparators(m_file) + ": ";
    return oneLine(prefix + m_cause + u' ' + m_remedy).trimmed();
}

void ensure(bool holds, QAnyStringView expected)
{
    if (!holds)
        throw Error(fill(Tr::tr("Boneless has a fault of its own. It expected that %1."), expected.toString()),
                    Tr::tr("Please report this."));
}

} // namespace boneless
