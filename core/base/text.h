#pragma once

#include <QCoreApplication>
#include <QSet>
#include <QString>
#include <QStringList>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace boneless {

/// The translation context of every message outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

inline QString toText(const QString& text)
{
    return text;
}

inline QString toText(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QString toText(const char* utf8)
{
    return QString::fromUtf8(utf8);
}

QString toText(std::integral auto number)
{
    return QString::number(number);
}

inline QString toText(double number)
{
    return QString::number(number, 'g', 4);
}

QString fillPlaceholders(const QString& pattern, const QStringList& values);

/// Replaces %1 to %9 in one pass. Chained QString::arg() would also replace a "%2" inside a user's name.
template <typename... Values>
QString fill(const QString& pattern, const Values&... values)
{
    return fillPlaceholders(pattern, {toText(values)...});
}

/// "a", "b", "c" and 4 more
QString quotedList(const QStringList& names, qsizetype most = 5);

QString formatBytes(std::uint64_t bytes);
QString formatMillimetres(double metres);

/// Replaces control characters and line breaks, so that a name cannot break a line or steer a terminal.
QString oneLine(const QString& text);

/// ASCII letters, digits and single underscores, safe as a prefix in every shading language. Names that lose letters
/// on the way get a hash, so that they stay apart.
QString identifierFrom(const QString& name);

/// A name that is one plain path component on every system. Letters of any script are kept.
QString fileNameFrom(const QString& name);

/// `name`, or the first of "name 2", "name 3"… that is not in `taken`, to which it is added.
QString claimUniqueName(const QString& name, QSet<QString>& taken);

/// Reads a whole token as a number under any locale. A decimal comma is accepted.
std::optional<double> parseNumber(std::string_view token);

/// Text as UTF-8 without a byte-order mark and with LF line ends. Reads UTF-16 and UTF-32 with a mark, and falls back
/// to Latin-1 for bytes that are not UTF-8.
QByteArray normalizedText(QByteArray bytes);

} // namespace boneless
