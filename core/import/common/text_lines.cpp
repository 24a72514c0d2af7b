#include "core/import/common/text_lines.h"

#include <algorithm>
#include <cmath>

namespace boneless {
namespace {

/// Skips spaces, tabs, no-break spaces, and byte-order marks left where files were joined.
std::string_view withoutLeadingSpace(std::string_view text)
{
    for (;;) {
        if (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ')
            text.remove_prefix(1);
        else if (text.starts_with("\xC2\xA0"))
            text.remove_prefix(2);
        else if (text.starts_with("\xEF\xBB\xBF"))
            text.remove_prefix(3);
        else
            return text;
    }
}

} // namespace

bool TextLines::takeLine()
{
    if (m_text.empty())
        return false;
    m_line = m_text.substr(0, m_text.find('\n'));
    m_text.remove_prefix(std::min(m_text.size(), m_line.size() + 1));
    ++m_lineNumber;
    return true;
}

bool TextLines::next()
{
    while (takeLine()) {
        if (hasWord())
            return true;
    }
    return false;
}

bool TextLines::hasWord()
{
    m_line = withoutLeadingSpace(m_line);
    while (m_line.starts_with('\\') && withoutLeadingSpace(m_line.substr(1)).empty() && takeLine())
        m_line = withoutLeadingSpace(m_line);
    return !m_line.empty() && m_line.front() != '#';
}

std::string_view TextLines::word()
{
    if (!hasWord())
        return {};
    std::size_t length = 0;
    while (length < m_line.size() && withoutLeadingSpace(m_line.substr(length)).size() == m_line.size() - length)
        ++length;
    const std::string_view found = m_line.substr(0, length);
    m_line.remove_prefix(length);
    return found;
}

QString TextLines::rest()
{
    return toText(std::exchange(m_line, {})).trimmed();
}

float TextLines::number()
{
    const std::string_view text = word();
    const std::optional<double> value = parseNumber(text);
    if (text.empty())
        fail(Tr::tr("has too few numbers"));
    if (!value || !(std::abs(*value) < 1e30))
        fail(fill(Tr::tr("has \"%1\", which is not a number"), text.substr(0, 40)));
    return static_cast<float>(*value);
}

void TextLines::fail(const QString& problem) const
{
    throw Error::damaged(fill(Tr::tr("line %1 %2"), m_lineNumber, problem));
}

} // namespace boneless
