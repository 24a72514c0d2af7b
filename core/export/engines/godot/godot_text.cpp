#include "core/export/engines/godot/godot_text.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace boneless {
namespace {

QString keyOf(const QString& line)
{
    static const QRegularExpression key(R"(^([\w/]+)\s*=)");
    return key.match(line).captured(1);
}

QString valueTextOf(const QString& line)
{
    return line.section(u'=', 1).trimmed();
}

QString attributeOf(const QString& line, const QString& name)
{
    return QRegularExpression(fill(R"re(\s%1="([^"]*)")re", name)).match(line).captured(1);
}

QString referenceTo(const QString& id)
{
    return fill("ExtResource(\"%1\")", id);
}

qsizetype valuesHeadingIn(const QStringList& lines)
{
    static const QRegularExpression heading(R"(\[(resource|params)\]\s*)");
    return lines.lastIndexOf(heading);
}

} // namespace

bool GodotText::Value::isLike(const Value& other) const
{
    static const QRegularExpression separators(R"([\s(),]+)");
    const auto isNear = [](const QString& first, const QString& second) {
        const auto [a, b] = std::pair(parseNumber(first.toStdString()), parseNumber(second.toStdString()));
        return a && b ? std::abs(*a - *b) <= 1e-5 * std::max(1.0, std::abs(*a)) : first == second;
    };
    return file == other.file && std::ranges::equal(text.split(separators), other.text.split(separators), isNear);
}

GodotText::GodotText(const QString& text) : m_lines(text.split(u'\n')), m_section(valuesHeadingIn(m_lines)) {}

QStringList GodotText::keys() const
{
    QStringList keys;
    if (hasValues()) {
        for (qsizetype line = m_section + 1; line < m_lines.size(); ++line)
            keys << keyOf(m_lines[line]);
    }
    keys.removeAll(QString());
    return keys;
}

GodotText::Value GodotText::value(const QString& key) const
{
    const qsizetype line = lineOfKey(key);
    const QString text = line < 0 ? QString() : valueTextOf(m_lines[line]);
    if (const qsizetype reference = lineOfReference(text); reference >= 0)
        return {.file = attributeOf(m_lines[reference], "path").section(u'/', -1),
                .type = attributeOf(m_lines[reference], "type")};
    return {.text = text == "null" ? QString() : text};
}

void GodotText::set(const QString& key, const Value& value)
{
    if (const qsizetype line = lineOfKey(key); line >= 0)
        dropReferenceIfUnused(valueTextOf(m_lines.takeAt(line)));
    if (!value.exists())
        return;
    const QString text = value.file.isEmpty() ? value.text : addReference(value);
    // A material takes its parameters only once it has its shader.
    const qsizetype end = m_lines.size() - (m_lines.back().isEmpty() ? 1 : 0);
    m_lines.insert(key == "shader" ? m_section + 1 : end, key + " = " + text);
}

qsizetype GodotText::lineOfKey(const QString& key) const
{
    for (qsizetype line = m_section + 1; line < m_lines.size(); ++line) {
        if (keyOf(m_lines[line]) == key)
            return line;
    }
    return -1;
}

qsizetype GodotText::lineOfReference(const QString& valueText) const
{
    for (qsizetype line = 0; line < m_section; ++line) {
        if (m_lines[line].startsWith("[ext_resource ") && referenceTo(attributeOf(m_lines[line], "id")) == valueText)
            return line;
    }
    return -1;
}

void GodotText::dropReferenceIfUnused(const QString& valueText)
{
    if (const qsizetype line = lineOfReference(valueText); line >= 0 && !text().contains(valueText)) {
        m_lines.removeAt(line);
        --m_section;
    }
}

QString GodotText::addReference(const Value& value)
{
    int number = 1;
    while (lineOfReference(referenceTo(toText(number))) >= 0)
        ++number;
    // References come straight after the file's own heading, before anything that may use them.
    static const QRegularExpression heading(R"(\[gd_resource.*\s*)");
    m_lines.insert(m_lines.indexOf(heading) + 1,
                   fill(R"([ext_resource type="%1" path="%2" id="%3"])", value.type, value.file, number));
    ++m_section;
    return referenceTo(toText(number));
}

} // namespace boneless
