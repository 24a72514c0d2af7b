#include "app/editor/help/manual_window.h"

#include "core/base/files.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace boneless {
namespace {

constexpr auto firstPage = "README.md";

/// All that the README links to, those of its table of contents first.
QStringList pagePaths()
{
    static const QRegularExpression link(R"(\]\(([\w/-]+\.md))");
    QStringList paths{firstPage};
    const QString readMe = builtInText(firstPage);
    for (const QRegularExpressionMatch& match : link.globalMatch(readMe.section("## Manual", 1) + readMe))
        paths << match.captured(1);
    paths.removeDuplicates();
    return paths;
}

/// As code hosts make it from a heading, which is how the pages link to each other.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Qt's own Markdown style has no room around headings or in tables, and lets code and pictures run off the page.
void restyle(QTextDocument& page, const QString& path, const QWidget& view)
{
    constexpr int pictureWidth = 700;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat style = block.blockFormat();
        style.setNonBreakableLines(false);
        if (style.headingLevel() > 0)
            style.setTopMargin(18);
        QTextCursor(block).setBlockFormat(style);
    }
    for (const QTextFormat& format : page.allFormats()) {
        if (format.isImageFormat()) {
            const QString name = format.toImageFormat().name();
            const double density = view.devicePixelRatioF();
            QImage picture = QImage(u':' + QUrl("/" + path).resolved(name).path())
                                 .scaledToWidth(qRound(pictureWidth * density), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(density);
            page.addResource(QTextDocument::ImageResource, name, picture);
        }
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(view.palette().button());
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QSplitter(parent), m_pages(new QListWidget), m_text(new QTextBrowser)
{
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Boneless Manual"));
    m_pages->setObjectName("manualPages");
    m_pages->setToolTip(tr("The pages of the manual, which is in English."));
    for (const QString& path : pagePaths())
        (new QListWidgetItem(builtInText(path).section(u'\n', 0, 0).mid(2), m_pages))->setData(Qt::UserRole, path);
    m_text->setObjectName("manualText");
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(18);
    addWidget(m_pages);
    addWidget(m_text);
    setStretchFactor(1, 1);
    resize(1020, 680);
    setSizes({230, 790});

    connect(m_pages, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { showPage(item->data(Qt::UserRole).toString()); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &QWidget::close);
}

void ManualWindow::open(const QString& link)
{
    show();
    raise();
    activateWindow();
    showPage(link.section(u'#', 0, 0));
    scrollToHeading(link.section(u'#', 1));
}

void ManualWindow::follow(const QUrl& link)
{
    if (link.isRelative())
        open(QUrl("/" + m_path).resolved(link).toString().mid(1));
    else
        QDesktopServices::openUrl(link);
}

void ManualWindow::showPage(const QString& path)
{
    m_path = path;
    if (path.endsWith(".md"))
        m_text->setMarkdown(builtInText(path));
    else
        m_text->setPlainText(builtInText(path));
    restyle(*m_text->document(), path, *this);
    const QSignalBlocker blocker(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole) == path)
            m_pages->setCurrentRow(row);
    }
}

void ManualWindow::scrollToHeading(const QString& anchor)
{
    const QTextDocument& page = *m_text->document();
    // Asking for the last block lays the page out, so that the scroll bar knows its length.
    page.documentLayout()->blockBoundingRect(page.lastBlock());
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor)
            m_text->verticalScrollBar()->setValue(qRound(page.documentLayout()->blockBoundingRect(block).top()));
    }
}

} // namespace boneless
