#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/import/fbx/fbx_document.h"

#include <algorithm>
#include <charconv>

namespace boneless {
namespace {

class FbxAsciiParser {
public:
    explicit FbxAsciiParser(std::string_view text) : m_text(text) {}

    FbxDocument parse()
    {
        FbxDocument document;
        document.isAscii = true;
        while (peek() != '\0')
            document.root.children.push_back(readRecord(0));
        if (m_position < m_text.size())
            fail();
        document.version = static_cast<int>(document.root["FBXHeaderExtension"]["FBXVersion"].integer());
        return document;
    }

private:
    [[noreturn]] void fail() const
    {
        if (m_position >= m_text.size())
            throw Error::damaged(Tr::tr("it ends too early"));
        throw Error::damaged(
            fill(Tr::tr("line %1 is not valid FBX"), std::ranges::count(m_text.substr(0, m_position), '\n') + 1));
    }

    /// The next character past spaces and comments, or NUL at the end.
    char peek()
    {
        while (m_position < m_text.size()) {
            const char letter = m_text[m_position];
            if (letter == ';')
                m_position = std::min(m_text.find('\n', m_position), m_text.size());
            else if (letter == ' ' || letter == '\t' || letter == '\n')
                ++m_position;
            else
                return letter;
        }
        return '\0';
    }

    bool accept(char letter)
    {
        const bool matches = peek() == letter;
        m_position += matches ? 1 : 0;
        return matches;
    }

    std::string_view peekWord()
    {
        peek();
        const std::string_view rest = m_text.substr(m_position);
        return rest.substr(0, rest.find_first_of(" \t\n,:{}\";"));
    }

    bool isAtRecordName()
    {
        const std::string_view word = peekWord();
        return !word.empty() && m_text.substr(m_position + word.size()).starts_with(':');
    }

    FbxRecord readRecord(std::uint64_t depth)
    {
        if (depth > limits::nesting)
            limits::require(depth, limits::nesting, Tr::tr("levels of nesting"));
        if (!isAtRecordName())
            fail();
        FbxRecord record;
        record.name = peekWord();
        m_position += record.name.size() + 1;

        if (accept('*')) {
            record.values.push_back(readArray());
            return record;
        }
        accept(',');
        while (peek() != '{' && peek() != '}' && peek() != '\0' && !isAtRecordName()) {
            record.values.push_back(readValue());
            if (!accept(','))
                break;
        }
        if (accept('{')) {
            while (!accept('}'))
                record.children.push_back(readRecord(depth + 1));
        }
        return record;
    }

    FbxRecord::Value readValue()
    {
        if (accept('"')) {
            const std::size_t start = m_position;
            m_position = std::min(m_text.find('"', start), m_text.size());
            const QByteArray text(m_text.data() + start, static_cast<qsizetype>(m_position - start));
            if (!accept('"'))
                fail();
            return QByteArray(text).replace("&quot;", "\"").toStdString();
        }
        const std::string_view word = peekWord();
        if (word.empty())
            fail();
        m_position += word.size();
        std::int64_t whole = 0;
        const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), whole);
        if (error == std::errc() && stop == word.data() + word.size())
            return whole;
        if (const std::optional<double> real = parseNumber(word))
            return *real;
        if (word.find('#') != std::string_view::npos || word.find("nan(") != std::string_view::npos)
            return std::numeric_limits<double>::quiet_NaN(); // As Windows prints it: -1.#IND, -nan(ind).
        return std::string(word);
    }

    /// "count { a: 1,2,3 }". The numbers stay whole as long as all are, since key times exceed a double's precision.
    FbxRecord::Value readArray()
    {
        const FbxRecord::Value stated = readValue();
        if (!accept('{'))
            fail();
        if (isAtRecordName())
            m_position += peekWord().size() + 1;
        std::vector<std::int64_t> wholes;
        std::vector<double> reals;
        while (!accept('}')) {
            const FbxRecord::Value value = readValue();
            if (const auto* whole = std::get_if<std::int64_t>(&value)) {
                wholes.push_back(*whole);
                reals.push_back(static_cast<double>(*whole));
            } else if (const auto* real = std::get_if<double>(&value)) {
                reals.push_back(*real);
            } else {
                fail();
            }
            accept(',');
        }
        if (stated != FbxRecord::Value(static_cast<std::int64_t>(reals.size())))
            fail();
        return wholes.size() == reals.size() ? FbxRecord::Value(std::move(wholes)) : FbxRecord::Value(std::move(reals));
    }

    std::string_view m_text;
    std::size_t m_position = 0;
};

} // namespace

FbxDocument parseFbxAscii(std::string_view text)
{
    return FbxAsciiParser(text).parse();
}

} // namespace boneless
