#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace boneless {

/// Walks the rows of a table as spreadsheets save it, with quotes and any one separator. Takes normalizedText().
class CsvRows {
public:
    /// A space as the separator stands for any run of spaces.
    CsvRows(std::string_view text, char separator) : m_text(text), m_separator(separator) {}

    /// Moves to the next row that has a value. False at the end.
    bool next();
    /// Without quotes or surrounding spaces, and without empty cells at the end.
    const std::vector<std::string>& cells() const { return m_cells; }
    /// From 1, as a spreadsheet shows it.
    std::size_t rowNumber() const { return m_rowNumber; }

private:
    void readRow();

    std::string_view m_text;
    char m_separator;
    std::vector<std::string> m_cells;
    std::size_t m_rowNumber = 0;
};

} // namespace boneless
