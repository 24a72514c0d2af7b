#include "app/editor/settings_form.h"

#include <QFileDialog>
#include <QLabel>
#include <QScopedValueRollback>
#include <QToolButton>

namespace boneless {

SettingsForm::SettingsForm(Document& document) : m_document(document), m_layout(new QFormLayout(this))
{
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setContentsMargins(6, 4, 6, 4);
    m_layout->setVerticalSpacing(4);
    setEnabled(false);
    connect(&document, &Document::changed, this, &SettingsForm::refresh);
}

void SettingsForm::refresh()
{
    setEnabled(m_document.isOpen() && isApplicable());
    const QScopedValueRollback guard(m_refreshing, true);
    Project scratch = m_document.project();
    for (std::size_t row = 0; row < m_refreshers.size() && isEnabled(); ++row)
        m_refreshers[row](scratch);
}

void SettingsForm::change(const Row& row, const std::function<void(Project&)>& edit)
{
    if (!m_refreshing && isApplicable())
        m_document.edit(fill(tr("Change %1"), row.label), edit);
}

void SettingsForm::addHeading(const QString& title)
{
    auto* label = new QLabel(title);
    label->setStyleSheet("font-weight: bold; padding-top: 6px");
    m_layout->addRow(label);
}

void SettingsForm::addRow(const Row& row, QWidget* control, const std::function<void(Project&)>& show)
{
    control->setObjectName(row.id);
    control->setToolTip("<p>" + row.tip.toHtmlEscaped());
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
    if (row.label.isEmpty())
        m_layout->addRow(control);
    else
        m_layout->addRow(row.label, control);
    m_refreshers.push_back(show);
}

/// Scrolling the panel must not change the controls that pass under the cursor.
bool SettingsForm::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Wheel || qobject_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

void SettingsForm::addText(const Row& row, const QStringList& suggestions, const std::function<QString(Project&)>& read,
                           const std::function<void(Project&, const QString&)>& write)
{
    auto* line = new QLineEdit;
    QWidget* control = line;
    const auto commit = [=, this] { change(row, [&](Project& project) { write(project, line->text().trimmed()); }); };
    if (!suggestions.isEmpty()) {
        auto* box = new QComboBox;
        box->addItems(suggestions);
        box->setLineEdit(line);
        box->setInsertPolicy(QComboBox::NoInsert);
        connect(box, &QComboBox::activated, this, commit);
        control = box;
    }
    connect(line, &QLineEdit::editingFinished, this, [line, commit] {
        if (line->isModified())
            commit();
    });
    addRow(row, control, [=](Project& project) { line->setText(read(project)); });
}

void SettingsForm::addFile(const Row& row, const QString& filter, const std::function<QString&(Project&)>& field)
{
    auto* control = new QWidget;
    auto* name = new QLineEdit;
    auto* browse = new QToolButton;
    auto* clear = new QToolButton;
    name->setReadOnly(true);
    name->setPlaceholderText(tr("None"));
    browse->setText("…");
    clear->setText("✕");
    auto* layout = new QHBoxLayout(control);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{name, browse, clear})
        layout->addWidget(part);

    connect(clear, &QToolButton::clicked, this,
            [=, this] { change(row, [&](Project& project) { field(project).clear(); }); });
    connect(browse, &QToolButton::clicked, this, [=, this] {
        const QString path =
            QFileDialog::getOpenFileName(this, row.label, QFileInfo(m_document.project().import.model).path(), filter);
        if (!path.isEmpty())
            change(row, [&](Project& project) { field(project) = path; });
    });
    addRow(row, control, [=](Project& project) {
        name->setText(QFileInfo(field(project)).fileName());
        clear->setVisible(!field(project).isEmpty() && &field(project) != &project.import.model);
    });
}

} // namespace boneless
