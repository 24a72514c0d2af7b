#include "app/editor/compare/analysis_panel.h"

#include "app/editor/compare/analyst.h"
#include "app/editor/widgets/panel_html.h"
#include "core/jobs/descriptions.h"

namespace boneless {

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
