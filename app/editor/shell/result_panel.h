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

private:
    void refresh();

    const Document& m_document;
    const BakeWorker& m_worker;
    bool m_showsDetails = false;
};

} // namespace boneless
