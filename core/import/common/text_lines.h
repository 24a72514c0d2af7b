#pragma once

#include "core/base/error.h"

#include <string_view>

namespace boneless {

/// Walks the statements of a line-based text format, such as OBJ and MTL. Takes normalizedText().
class TextLines {
public:
    explicit TextLines(std::string_view text) : m_text(text) {}

    /// Moves to the next line that is neither blank nor a comment. False at the end.
    bool next();
    /// The line's next word, or empty where it ends or a comment begins. A backslash at the end continues a line.
    std::string_view word();
    bool hasWord();
    /// All that is left of the line, such as a name with spaces.
    QString rest();
    /// The next word, which must be a finite number.
    float number();

    /// `problem` completes "line 12 …".
    [[noreturn]] void fail(const QString& problem) const;

private:
    bool takeLine();

    std::string_view m_text;
    std::string_view m_line;
    std::size_t m_lineNumber = 0;
};

} // namespace boneless
