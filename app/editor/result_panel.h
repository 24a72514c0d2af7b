#pragma once

#include <QTextBrowser>

namespace boneless {

class Analyst;
class BakeWorker;
class Document;

/// The bake's size and error, or why it failed.
class ResultPanel : public QTextBrowser {
    Q_OBJECT

public:
    ResultPanel(const Document& document, const BakeWorker& worker);
};

/// Advice, and what each mode would cost with the present settings.
class AnalysisPanel : public QTextBrowser {
    Q_OBJECT

public:
    AnalysisPanel(const BakeWorker& worker, const Analyst& analyst);

private:
    /// Both as HTML.
    QString m_advice;
    QString m_costs;
};

} // namespace boneless
