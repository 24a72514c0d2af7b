#include "app/editor/result_panel.h"

#include "app/editor/bake_worker.h"
#include "app/editor/document.h"
#include "core/jobs/descriptions.h"

namespace boneless {
namespace {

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

constexpr auto failureColor = "#ff8073";
constexpr auto warningColor = "#f2c75c";

} // namespace

ResultPanel::ResultPanel(const Document& document, const BakeWorker& worker)
{
    setObjectName("result");
    connect(&worker, &BakeWorker::outcomeChanged, this, [this, &document, &worker] {
        const BakeOutcome& outcome = worker.outcome();
        const Bake* bake = outcome.preview && outcome.failure.isEmpty() ? outcome.preview->bake().get() : nullptr;
        setHtml((bake != nullptr ? htmlTable(bakeFacts(*bake)) + htmlNotes(bake->warnings, warningColor)
                                 : htmlNotes({outcome.failure}, failureColor)) +
                htmlNotes(document.warnings(), warningColor));
    });
}

AnalysisPanel::AnalysisPanel(const BakeWorker& worker)
{
    setObjectName("analysis");
    connect(&worker, &BakeWorker::costsEstimated, this, [this](const std::vector<ModeCost>& costs) {
        QString html;
        for (const ModeCost& cost : costs) {
            const QStringList cells = costCells(cost);
            QList<QStringList> rows;
            for (qsizetype column = 1; column + 1 < cells.size(); ++column)
                rows << QStringList{costHeadings()[column], cells[column]};
            html += fill("<p style='margin:6px 2px 0'><b>%1</b></p>", cells.front()) + htmlTable(rows) +
                    (cells.back().isEmpty() ? QString() : htmlNotes({cells.back()}, warningColor));
        }
        setHtml(html);
    });
}

} // namespace boneless
