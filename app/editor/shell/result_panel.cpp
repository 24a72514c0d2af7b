#include "app/editor/shell/result_panel.h"

#include "app/editor/shell/problem_panel.h"
#include "app/editor/widgets/panel_html.h"
#include "core/jobs/descriptions.h"

namespace boneless {
namespace {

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
        const Bake* bake = outcome.preview && !outcome.failure ? outcome.preview->bake().get() : nullptr;
        const qsizetype warnings = warningsOf(document, outcome).size();
        setHtml(
            (warnings > 0 ? htmlNotes({fill(tr("Warnings: %1. See Problems."), warnings)}, warningColor) : QString()) +
            (bake != nullptr ? htmlFacts(*bake) : htmlNotes({outcome.failure.value_or(Problem()).text}, failureColor)));
    });
}

} // namespace boneless
