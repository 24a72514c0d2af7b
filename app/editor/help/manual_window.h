#pragma once

#include <QSplitter>

class QListWidget;
class QTextBrowser;
class QUrl;

namespace boneless {

/// Shows the manual that is built into the program, beside a list of its pages.
class ManualWindow : public QSplitter {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// `link` is as the README would write it, such as "docs/editor.md#keys".
    void open(const QString& link);

private:
    void follow(const QUrl& link);
    void showPage(const QString& path);
    void scrollToHeading(const QString& anchor);

    QListWidget* m_pages;
    QTextBrowser* m_text;
    QString m_path;
};

} // namespace boneless
