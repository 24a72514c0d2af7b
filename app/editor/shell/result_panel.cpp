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

ResultPanel::ResultPanel(const Document& document, const BakeWorker& worker) : m_document(document), m_worker(worker)
{
    setObjectName("result");
    setToolTip(tr("What the bake takes, and how far it is from the source."));
    setOpenLinks(false);
    connect(&worker, &BakeWorker::outcomeChanged, this, &ResultPanel::refresh);
    connect(this, &QTextBrowser::anchorClicked, this, [this] {
        m_showsDetails = !m_showsDetails;
        refresh();
    });
}

void ResultPanel::refresh()
{
    const BakeOutcome& outcome = m_worker.outcome();
    const Bake* bake = outcome.preview && !outcome.failure ? outcome.preview->bake().get() : nullptr;
    const Warnings warnings = warningsOf(m_document, outcome);
    const QString notes =
        warnings.isEmpty()
            ? QString()
            : htmlNotes({warnings.front().textForEditor(), fill(tr("Warnings: %1. See Problems."), warnings.size())},
                        warningColor);
    if (bake == nullptr) {
        setHtml(notes + htmlNotes({outcome.failure.value_or(Problem()).text}, failureColor));
        return;
    }
    setHtml(fill("<p style='font-size:large; margin:4px 2px'>%1</p>%2<p style='margin:4px 2px'><a href='#'>%3</a></p>",
                 bakeHeadline(*bake).toHtmlEscaped(), notes, m_showsDetails ? tr("Hide details") : tr("Show details")) +
            (m_showsDetails ? htmlFacts(*bake) : QString()));
}

} // namespace boneless
