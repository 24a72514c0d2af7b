#include "app/editor/result_panel.h"

#include "app/editor/compare/analyst.h"
#include "app/editor/problem_panel.h"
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
constexpr auto plainColor = "#e2e4e8";

/// The reason for the choice is a whole sentence, and so gets the panel's whole width.
QString htmlFacts(const Bake& bake)
{
    QList<QStringList> rows = bakeFacts(bake);
    rows.removeIf([&](const QStringList& row) { return row.back() == bake.choice; });
    return htmlTable(rows) + (bake.choice.isEmpty() ? QString() : htmlNotes({bake.choice}, plainColor));
}

} // namespace

ResultPanel::ResultPanel(const Document& document, const BakeWorker& worker)
{
    setObjectName("result");
    setToolTip(tr("What the bake takes, and how far it is from the source."));
    connect(&worker, &BakeWorker::outcomeChanged, this, [this, &document, &worker] {
        const BakeOutcome& outcome = worker.outcome();
        const Bake* bake = outcome.preview && outcome.failure.isEmpty() ? outcome.preview->bake().get() : nullptr;
        const qsizetype warnings = warningsOf(document, outcome).size();
        setHtml(
            (warnings > 0 ? htmlNotes({fill(tr("Warnings: %1. See Problems."), warnings)}, warningColor) : QString()) +
            (bake != nullptr ? htmlFacts(*bake) : htmlNotes({outcome.failure}, failureColor)));
    });
}

AnalysisPanel::AnalysisPanel(const BakeWorker& worker, const Analyst& analyst)
{
    setObjectName("analysis");
    setToolTip(tr("Which technique fits this asset, and what each mode would take at its full frame rate."));
    connect(&analyst, &Analyst::adviceFound, this, [this](const QStringList& advice) {
        m_advice = htmlNotes(advice, plainColor);
        setHtml(m_advice + m_costs);
    });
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
        m_costs = html;
        setHtml(m_advice + m_costs);
    });
}

} // namespace boneless
