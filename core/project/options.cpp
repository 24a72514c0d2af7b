#include "core/project/options.h"

#include <QRegularExpression>

namespace boneless {

std::optional<TextureSize> TextureSize::parse(const QString& text)
{
    static const QRegularExpression manual(R"(^(\d{1,5}) ?[x×*] ?(\d{1,5})$)");
    const QString plain = text.trimmed().toLower();
    if (plain == "auto" || plain == "tight")
        return TextureSize{plain == "auto" ? Kind::PowerOfTwo : Kind::Tight};
    const QRegularExpressionMatch match = manual.match(plain);
    const TextureSize size{Kind::Manual, match.captured(1).toInt(), match.captured(2).toInt()};
    const bool fits = std::min(size.width, size.height) >= ranges::maxSize.least &&
                      std::max(size.width, size.height) <= ranges::maxSize.most;
    return fits ? std::optional(size) : std::nullopt;
}

QString TextureSize::toText() const
{
    if (kind == Kind::Manual)
        return fill("%1x%2", width, height);
    return kind == Kind::Tight ? "tight" : "auto";
}

std::optional<Tolerance> Tolerance::parse(const QString& text)
{
    static const QRegularExpression pattern(R"(^([0-9.,e+-]+) ?(mm|cm|m|%)$)");
    const QRegularExpressionMatch match = pattern.match(text.trimmed().toLower());
    const std::optional<double> number = parseNumber(match.captured(1).toStdString());
    if (!number || !(*number >= 0 && *number < 1e9))
        return std::nullopt;
    const QString unit = match.captured(2);
    const double perCentimetre = unit == "cm" ? 10 : 1;
    return Tolerance{*number * (unit == "m" ? 1000 : perCentimetre), unit == "%"};
}

QString Tolerance::toText() const
{
    return QString::number(amount, 'g', 12) + (isPercent ? "%" : "mm");
}

} // namespace boneless
