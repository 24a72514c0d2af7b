#include "app/editor/shell/snippet_panel.h"

#include "app/editor/widgets/controls.h"
#include "core/export/engines/engines.h"
#include "core/export/exporter.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace boneless {
namespace {

class CodeHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    /// Later rules win.
    void highlightBlock(const QString& text) override
    {
        static const std::vector<std::pair<QRegularExpression, QColor>> rules{
            {QRegularExpression(R"(\b\w+(?=\())"), QColor(222, 214, 150)},
            {QRegularExpression(R"(\b([iu]?vec\d|float\d?|half\d?|u?int\d?|bool|void|sampler2D|Texture2D|string)\b)"),
             QColor(96, 200, 180)},
            {QRegularExpression(
                 R"(\b(if|else|for|return|struct|const|static|uniform|in|out|inout|highp|class|public|func|def|var)\b|^\s*#\w+)"),
             QColor(200, 146, 214)},
            {QRegularExpression(R"(\b\d+\.?\d*(e-?\d+)?[uf]?\b|"[^"]*")"), QColor(226, 166, 120)},
            {QRegularExpression(R"(//.*|#+ .*)"), QColor(124, 150, 112)}};
        for (const auto& [pattern, color] : rules) {
            for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
                setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), color);
        }
    }
};

} // namespace

SnippetPanel::SnippetPanel(const Document& document, const BakeWorker& worker)
    : m_document(document), m_worker(worker), m_files(new QComboBox), m_text(new QPlainTextEdit)
{
    m_files->setObjectName("snippetFile");
    m_files->setToolTip(tr("The text files of the export, for each engine that is chosen."));
    m_files->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_text->setObjectName("snippet");
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    new CodeHighlighter(m_text->document());
    QPushButton* copy = newButton({"copySnippet", tr("Copy"), tr("Copy the whole file.")},
                                  [this] { QApplication::clipboard()->setText(m_text->toPlainText()); });
    copy->setFixedWidth(copy->minimumWidth() + 20);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(rowOf({m_files, copy}));
    column->addWidget(m_text);

    connect(m_files, &QComboBox::activated, this, [this] { m_text->setPlainText(m_files->currentData().toString()); });
    connect(&worker, &BakeWorker::outcomeChanged, this, &SnippetPanel::refresh);
    connect(&document, &Document::changed, this, &SnippetPanel::refresh);
}

void SnippetPanel::showEvent(QShowEvent* /*event*/)
{
    if (const auto* dock = qobject_cast<QDockWidget*>(parentWidget()))
        connect(dock, &QDockWidget::visibilityChanged, this, &SnippetPanel::refresh,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::UniqueConnection));
    refresh();
}

void SnippetPanel::refresh()
{
    // A dock behind another tab counts as visible, but has no area.
    if (visibleRegion().isEmpty())
        return;
    const QString chosen = m_files->currentText();
    m_files->clear();
    const std::shared_ptr<const Preview>& preview = m_worker.outcome().preview;
    if (preview && preview->bake()) {
        for (const Engine engine : m_document.project().output.engines) {
            for (const TextFile& file :
                 engineTextFiles(outlineExport(*preview->bake(), engine, m_document.project().output.bytesInExr)))
                m_files->addItem(fill("%1: %2", nameOf(engine), file.name), file.text);
        }
    }
    m_files->setCurrentIndex(std::max(m_files->findText(chosen), 0));
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setPlainText(m_files->currentData().toString());
    m_text->verticalScrollBar()->setValue(scrolled);
}

} // namespace boneless
