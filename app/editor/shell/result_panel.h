#pragma once

#include <QTextBrowser>

namespace boneless {

class BakeWorker;
class Document;

/// The bake's size and error, or why it failed.
class ResultPanel : public QTextBrowser {
    Q_OBJECT

public:
    ResultPanel(const Document& document, const BakeWorker& worker);
};

} // namespace boneless
