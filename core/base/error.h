#pragma once

#include "core/base/problem.h"

#include <exception>

namespace boneless {

/// The one exception type. Cause and remedy are whole, translated sentences.
class Error : public std::exception {
public:
    /// InTheWay is a file that would be replaced if the work were forced.
    enum class Kind : std::uint8_t { BadInput, InTheWay, Usage, Cancelled };

    explicit Error(QString cause, QString remedy = {}, QString file = {}, Kind kind = Kind::BadInput);

    static Error usage(QString cause, QString remedy = {});
    static Error cancelled();
    /// For a file that breaks its own format. `detail` completes "The file is damaged: …".
    static Error damaged(const QString& detail);
    /// Whatever is being handled, as an Error. Call inside a catch block.
    static Error current();

    Kind kind() const { return m_kind; }
    const QString& file() const { return m_file; }
    const QString& cause() const { return m_cause; }
    const QString& remedy() const { return m_remedy; }

    /// This error about `file`, unless it already names one.
    Error about(const QString& file) const;

    /// This error with the name of the thing at fault, by which the editor can select that.
    Error naming(About about, const QString& name) const;
    /// For a list of problems, or for a failure that the work can do without.
    Problem asProblem(const QString& code) const { return {code, message(), m_about, m_names}; }

    /// One line: "file: cause remedy".
    QString message() const;
    const char* what() const noexcept override { return m_utf8.constData(); }

private:
    QString m_cause;
    QString m_remedy;
    QString m_file;
    Kind m_kind;
    About m_about = About::Nothing;
    QStringList m_names;
    QByteArray m_utf8;
};

/// States an invariant. If it does not hold, Boneless itself is at fault: the work ends with an Error that says so, and
/// the user's project stays open. `expected` says in English what should be true.
void ensure(bool holds, QAnyStringView expected);

/// Runs `work`, and puts the name of `file` on any failure that lacks one.
template <typename Work>
auto namingFile(const QString& file, const Work& work)
{
    try {
        return work();
    } catch (const std::exception&) {
        throw Error::current().about(file);
    }
}

} // namespace boneless
