#pragma once

#include "app/editor/document/bake_worker.h"
#include "app/editor/document/document.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace boneless {

/// The code that an export would hold, for each of the project's engines, highlighted and ready to copy.
class SnippetPanel : public QWidget {
    Q_OBJECT

public:
    SnippetPanel(const Document& document, const BakeWorker& worker);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Document& m_document;
    const BakeWorker& m_worker;
    QComboBox* m_files;
    QPlainTextEdit* m_text;
};

} // namespace boneless
