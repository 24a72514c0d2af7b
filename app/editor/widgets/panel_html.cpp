#include "app/editor/widgets/panel_html.h"

#include "core/base/text.h"

namespace boneless {

QString htmlTable(const QList<QStringList>& rows)
{
    QString html = "<table cellspacing='0' cellpadding='2'>";
    for (const QStringList& row : rows) {
        html += "<tr><td style='color:#9aa0a8; padding-right:10px'>" + row.front().toHtmlEscaped() + "</td>";
        for (const QString& cell : row.mid(1))
            html += "<td>" + cell.toHtmlEscaped() + "</td>";
        html += "</tr>";
    }
    return html + "</table>";
}

QString htmlNotes(const QStringList& notes, const char* color)
{
    QString html;
    for (const QString& note : notes)
        html += fill("<p style='color:%1; margin:4px 2px'>%2</p>", color, note.toHtmlEscaped());
    return html;
}

} // namespace boneless
