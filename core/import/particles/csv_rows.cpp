#include "core/import/particles/csv_rows.h"

namespace boneless {
namespace {

void trim(std::string& cell)
{
    const auto isSpace = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
    while (!cell.empty() && (isSpace(cell.back()) || cell.ends_with("\xC2\xA0")))
        cell.resize(cell.size() - (isSpace(cell.back()) ? 1 : 2));
    std::size_t start = 0;
    while (start < cell.size() &&
           (isSpace(cell[start]) || std::string_view(cell).substr(start).starts_with("\xC2\xA0")))
        start += isSpace(cell[start]) ? 1 : 2;
    cell.erase(0, start);
}

} // namespace

void CsvRows::readRow()
{
    ++m_rowNumber;
    m_cells.assign(1, {});
    bool quoted = false;
    while (!m_text.empty()) {
        const char letter = m_text.front();
        m_text.remove_prefix(1);
        std::string& cell = m_cells.back();
        if (letter == '"' && quoted && m_text.starts_with('"')) {
            cell += letter;
            m_text.remove_prefix(1);
        } else if (letter == '"' && (quoted || cell.find_first_not_of(' ') == std::string::npos)) {
            quoted = !quoted;
        } else if (quoted || (letter != '\n' && letter != m_separator)) {
            cell += letter;
        } else if (letter == '\n') {
            break;
        } else if (m_separator != ' ' || !cell.empty()) {
            m_cells.emplace_back();
        }
    }
    for (std::string& cell : m_cells)
        trim(cell);
    while (!m_cells.empty() && m_cells.back().empty())
        m_cells.pop_back();
}

bool CsvRows::next()
{
    m_cells.clear();
    while (m_cells.empty() && !m_text.empty())
        readRow();
    return !m_cells.empty();
}

} // namespace boneless
