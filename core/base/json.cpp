#include "core/base/json.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <fast_float/fast_float.h>

#include <charconv>

namespace boneless {
namespace {

void requireShallow(std::string_view text)
{
    std::uint64_t depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (letter == '"')
            inString = !inString;
        else if (inString)
            i += letter == '\\' ? 1 : 0;
        else if (text.substr(i, 2) == "//")
            i = std::min(text.find('\n', i), text.size());
        else if (text.substr(i, 2) == "/*")
            i = std::min(text.find("*/", i + 2), text.size()) + 1;
        else if ((letter == ']' || letter == '}') && depth > 0)
            --depth;
        else if ((letter == '[' || letter == '{') && ++depth > limits::nesting)
            limits::require(depth, limits::nesting, Tr::tr("levels of nesting"));
    }
}

void appendJson(std::string& text, const Json& json, std::size_t depth)
{
    const auto compact = [](const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); };
    if (!json.is_structured() || json.empty()) {
        text += compact(json);
        return;
    }
    const bool inLine = json.is_array() && json.front().is_number();
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            text += inLine ? ", " : ",";
        if (!inLine)
            text += '\n' + std::string(2 * (depth + 1), ' ');
        if (json.is_object())
            text += compact(item.key()) + ": ";
        appendJson(text, *item, depth + 1);
    }
    if (!inLine)
        text += '\n' + std::string(2 * depth, ' ');
    text += json.is_array() ? ']' : '}';
}

} // namespace

Json parseJson(const QByteArray& bytes)
{
    const QByteArray text = normalizedText(bytes);
    requireShallow(viewOf(text));
    try {
        return Json::parse(text.begin(), text.end(), nullptr, true, true);
    } catch (const Json::parse_error& error) {
        const auto offset = static_cast<qsizetype>(error.byte);
        if (offset > text.size())
            throw Error::damaged(Tr::tr("it ends too early"));
        throw Error(fill(Tr::tr("The JSON is not valid at line %1."), text.left(offset - 1).count('\n') + 1),
                    Tr::tr("Look there for a stray or missing comma, quote or bracket, or for a single backslash."));
    } catch (const Json::exception&) {
        throw Error::damaged(Tr::tr("it holds a number out of range"));
    }
}

QByteArray formatJson(const Json& json)
{
    std::string text;
    appendJson(text, json, 0);
    return QByteArray::fromStdString(text + '\n');
}

Json jsonOf(float number)
{
    std::array<char, 32> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    double shortest = 0;
    fast_float::from_chars(digits.data(), end, shortest);
    return shortest;
}

Json jsonOf(const QString& text)
{
    return text.toStdString();
}

Json jsonOf(const QStringList& texts)
{
    Json list = Json::array();
    for (const QString& text : texts)
        list.push_back(jsonOf(text));
    return list;
}

JsonField JsonField::operator[](const char* key) const
{
    if (exists() && !m_value->is_object())
        reject(Tr::tr("an object in braces"));
    return {exists() && m_value->contains(key) ? &m_value->at(key) : nullptr, childPath(key)};
}

std::vector<JsonField> JsonField::items() const
{
    std::vector<JsonField> fields;
    if (!exists())
        return fields;
    if (!m_value->is_array())
        reject(Tr::tr("a list in square brackets"));
    for (const Json& item : *m_value)
        fields.push_back({&item, fill("%1[%2]", m_path, fields.size())});
    return fields;
}

QStringList JsonField::unknownKeys(const QStringList& known) const
{
    QStringList unknown;
    if (exists() && m_value->is_object()) {
        for (const auto& item : m_value->items()) {
            if (!known.contains(toText(item.key())))
                unknown << childPath(toText(item.key()));
        }
    }
    return unknown;
}

QString JsonField::text() const
{
    if (!exists() || !m_value->is_string())
        reject(Tr::tr("text in quotes"));
    return toText(m_value->get_ref<const std::string&>());
}

QStringList JsonField::texts() const
{
    QStringList result;
    for (const JsonField& item : items())
        result << item.text();
    return result;
}

bool JsonField::flag() const
{
    if (exists() && !m_value->is_boolean())
        reject(Tr::tr("true or false"));
    return exists() && m_value->get<bool>();
}

double JsonField::number(double least, double most) const
{
    if (!exists() || !m_value->is_number())
        reject(Tr::tr("a number"));
    const auto value = m_value->get<double>();
    if (value < least || value > most)
        reject(fill(Tr::tr("a number from %1 to %2"), QString::number(least, 'g', 10), QString::number(most, 'g', 10)));
    return value;
}

int JsonField::integer(int least, int most) const
{
    const double value = number(least, most);
    if (value != std::floor(value))
        reject(Tr::tr("a whole number"));
    return static_cast<int>(value);
}

void JsonField::reject(const QString& expected) const
{
    const QString name = m_path.isEmpty() ? Tr::tr("The top level") : u'"' + m_path + u'"';
    throw Error(fill(exists() ? Tr::tr("%1 must be %2.") : Tr::tr("%1 is missing; it must be %2."), name, expected),
                Tr::tr("Correct it in a text editor."));
}

} // namespace boneless
