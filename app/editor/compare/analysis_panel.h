#pragma once

#include <QTextBrowser>

namespace boneless {

class Analyst;
class BakeWorker;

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
