#include "core/base/text.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <fast_float/fast_float.h>

namespace boneless {

QString fillPlaceholders(const QString& pattern, const QStringList& values)
{
    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : -1;
        if (number >= 1 && number <= values.size()) {
            result += values[number - 1];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

QString quotedList(const QStringList& names, qsizetype most)
{
    QStringList quoted;
    for (const QString& name : names.mid(0, most))
        quoted << u'"' + name + u'"';
    const QString list = quoted.join(", ");
    return names.size() > most ? fill(Tr::tr("%1 and %2 more"), list, names.size() - most) : list;
}

QString formatBytes(std::uint64_t bytes)
{
    return QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

QString formatMillimetres(double metres)
{
    const double millimetres = metres * 1000;
    int decimals = 3;
    if (millimetres >= 1)
        decimals = millimetres >= 100 ? 0 : 2;
    return fill(Tr::tr("%1 mm"), QString::number(millimetres, 'f', decimals));
}

QString oneLine(const QString& text)
{
    static const QRegularExpression breaks(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
    return QString(text).replace(breaks, " ");
}

QString identifierFrom(const QString& name)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    static const QRegularExpression edges("^_|_$");
    static const QRegularExpression reservedStart("^([0-9]|gl(_|$)|webgl(_|$)|$)",
                                                  QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 40;

    QString identifier = name.left(longest).replace(others, "_").remove(edges);
    if (identifier.contains(reservedStart))
        identifier.prepend("vat_").remove(edges);
    if (name.size() > longest || std::ranges::any_of(name, [](QChar letter) { return letter.unicode() > 127; }))
        identifier += u'_' + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex().left(6);
    return identifier;
}

QString fileNameFrom(const QString& name)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N} ._+()-]+)");
    static const QRegularExpression edges("^[ .-]+|[ .]+$");
    static const QRegularExpression windowsDevice(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                                  QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 60; // At three bytes a letter, room is left for a suffix within 255.

    QString safe = name.normalized(QString::NormalizationForm_C).replace(unsafe, "_").left(longest);
    if (!safe.isEmpty() && safe.back().isHighSurrogate())
        safe.chop(1);
    safe.remove(edges);
    if (safe.isEmpty())
        return "model";
    return safe.contains(windowsDevice) ? u'_' + safe : safe;
}

QString claimUniqueName(const QString& name, QSet<QString>& taken)
{
    QString unique = name;
    // Counting from the set's size after a few tries keeps thousands of equal names linear.
    for (qsizetype number = 2; taken.contains(unique);
         number = number < 16 ? number + 1 : std::max(number + 1, taken.size() + 1))
        unique = name + u' ' + QString::number(number);
    taken.insert(unique);
    return unique;
}

std::optional<double> parseNumber(std::string_view token)
{
    if (token.starts_with('+'))
        token.remove_prefix(1);
    std::array<char, 400> digits; // NOLINT(cppcoreguidelines-pro-type-member-init): filled below, in a hot loop
    if (token.empty() || token.size() > digits.size())
        return std::nullopt;
    char* const end = std::ranges::replace_copy(token, digits.data(), ',', '.').out;
    double value = 0;
    const auto [stop, error] = fast_float::from_chars(digits.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

QByteArray normalizedText(QByteArray bytes)
{
    if (!std::ranges::all_of(std::as_const(bytes), [](char byte) { return static_cast<unsigned char>(byte) < 128; })) {
        const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
        QStringDecoder decoder(marked.value_or(QStringConverter::Utf8));
        const QString text = decoder.decode(bytes);
        bytes = (decoder.hasError() && !marked ? QString::fromLatin1(bytes) : text).toUtf8();
    }
    if (bytes.contains('\r'))
        bytes.replace("\r\n", "\n").replace('\r', '\n');
    return bytes;
}

} // namespace boneless
