#pragma once

#include <QTextBrowser>

namespace boneless {

class BakeWorker;
class Document;

/// The bake's size, error and warnings, or why it failed.
class ResultPanel : public QTextBrowser {
    Q_OBJECT

public:
    ResultPanel(const Document& document, const BakeWorker& worker);
};

/// What each mode would cost with the present settings.
class AnalysisPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit AnalysisPanel(const BakeWorker& worker);
};

} // namespace boneless
