#include "app/editor/widgets/settings_form.h"

#include <QFileDialog>
#include <QLabel>
#include <QScopedValueRollback>
#include <QToolButton>

namespace boneless {

namespace {

/// Shows no zeros after the last digit that counts.
class TrimmedSpinBox : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override
    {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(std::abs(value) < 1e-4 ? 0 : value, 'g', std::abs(value) < 1e4 ? 5 : 10);
    }
};

QFormLayout* newForm(QWidget* owner, const QMargins& margins)
{
    auto* form = new QFormLayout(owner);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setContentsMargins(margins);
    form->setVerticalSpacing(4);
    return form;
}

} // namespace

SettingsForm::SettingsForm(Document& document)
    : m_document(document), m_outerLayout(newForm(this, {6, 4, 6, 4})), m_layout(m_outerLayout)
{
    setEnabled(false);
    connect(&document, &Document::shownChanged, this, &SettingsForm::refresh);
}

void SettingsForm::refresh()
{
    setEnabled(m_document.isOpen() && isApplicable());
    const QScopedValueRollback guard(m_refreshing, true);
    Project scratch = m_document.project();
    if (!isEnabled())
        return;
    try {
        for (const auto& refresher : m_refreshers)
            refresher(scratch);
    } catch (const Error&) {
        setEnabled(false); // The bake reports what the project names and the model lacks.
    }
}

void SettingsForm::change(const Row& row, const std::function<void(Project&)>& edit)
{
    const QScopedValueRollback guard(m_committing, !m_refreshing);
    if (!m_refreshing && isApplicable())
        m_document.edit(fill(tr("Change %1"), row.label), edit);
}

void SettingsForm::addHeading(const QString& title)
{
    auto* label = new QLabel(title);
    label->setStyleSheet("font-weight: bold; padding-top: 6px");
    (m_layout = m_outerLayout)->addRow(label);
}

void SettingsForm::addFold(const QString& title)
{
    auto* toggle = new QToolButton;
    toggle->setText(title);
    toggle->setToolTip(tr("Show or hide these settings."));
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setArrowType(Qt::RightArrow);
    toggle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    toggle->setStyleSheet(
        "QToolButton { font-weight: bold; border: 0; padding: 2px 0 } QToolButton:focus { color: palette(highlight) }");
    auto* rows = new QWidget;
    m_outerLayout->addRow(toggle);
    m_outerLayout->addRow(rows);
    m_outerLayout->setRowVisible(rows, false);
    m_layout = newForm(rows, {10, 0, 0, 4});
    connect(toggle, &QToolButton::clicked, this, [this, toggle, rows] {
        m_outerLayout->setRowVisible(rows, rows->isHidden());
        toggle->setArrowType(rows->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });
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

void SettingsForm::showWhen(const std::function<bool(Project&)>& applies)
{
    m_refreshers.back() = [form = m_layout, applies, row = m_layout->rowCount() - 1,
                           show = m_refreshers.back()](Project& project) {
        form->setRowVisible(row, applies(project));
        if (applies(project))
            show(project);
    };
}

QDoubleSpinBox* SettingsForm::newFloatBox(const Row& row, const FloatStyle& style,
                                          const std::function<float&(Project&)>& field)
{
    auto* box = new TrimmedSpinBox;
    box->setDecimals(5);
    box->setRange(style.range.least, style.range.most);
    box->setSingleStep(style.step);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
        change(row, [&](Project& project) { field(project) = static_cast<float>(value * style.unit(project).size); });
    });
    return box;
}

void SettingsForm::addFloat(const Row& row, const FloatStyle& style, const std::function<float&(Project&)>& field)
{
    QDoubleSpinBox* box = newFloatBox(row, style, field);
    addRow(row, box, [=](Project& project) {
        box->setSuffix(style.unit(project).suffix);
        box->setValue(field(project) / style.unit(project).size);
    });
}

void SettingsForm::addVector(const Row& row, const FloatStyle& style, const std::function<Vec3&(Project&)>& field)
{
    QList<QWidget*> boxes;
    for (int axis = 0; axis < 3; ++axis) {
        QDoubleSpinBox* box = newFloatBox(row, style, [=](Project& project) -> float& { return field(project)[axis]; });
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setObjectName(QString(row.id) + "XYZ"[axis]);
        box->setFocusPolicy(Qt::StrongFocus);
        box->installEventFilter(this);
        boxes << box;
    }
    addRow(row, rowOf(boxes), [=](Project& project) {
        // Five digits of the whole vector: more would show only the noise of a fitted pivot or axis.
        const glm::dvec3 shown = glm::dvec3(field(project)) / style.unit(project).size;
        const double step = std::pow(10.0, std::floor(std::log10(std::max(glm::length(shown), 0.1))) - 4);
        for (int axis = 0; axis < 3; ++axis)
            qobject_cast<QDoubleSpinBox*>(boxes[axis])->setValue(std::round(shown[axis] / step) * step);
    });
}

void SettingsForm::addList(const Row& row, const std::function<std::pair<QStringList, int>(Project&)>& read,
                           const std::function<void(Project&, int)>& write)
{
    QComboBox* box = newElidingBox();
    connect(box, &QComboBox::activated, this,
            [=, this](int index) { change(row, [&](Project& project) { write(project, index); }); });
    addRow(row, box, [=](Project& project) {
        const auto [items, current] = read(project);
        box->clear();
        box->addItems(items);
        box->setCurrentIndex(current);
    });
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
    // Otherwise the next shortcut would be typed into it.
    connect(line, &QLineEdit::returnPressed, control, &QWidget::clearFocus, Qt::QueuedConnection);
    addRow(row, control, [=, this](Project& project) {
        if (!line->hasFocus() || !line->isModified() || m_committing)
            line->setText(read(project));
    });
}

void SettingsForm::addFile(const Row& row, const QString& filter, const std::function<QString&(Project&)>& field)
{
    auto* name = new QLineEdit;
    auto* browse = new QToolButton;
    auto* clear = new QToolButton;
    name->setReadOnly(true);
    name->setPlaceholderText(tr("None"));
    browse->setText("…");
    clear->setText("✕");

    connect(clear, &QToolButton::clicked, this,
            [=, this] { change(row, [&](Project& project) { field(project).clear(); }); });
    connect(browse, &QToolButton::clicked, this, [=, this] {
        const QString path =
            QFileDialog::getOpenFileName(this, row.label, QFileInfo(m_document.project().import.model).path(), filter);
        if (!path.isEmpty())
            change(row, [&](Project& project) { field(project) = path; });
    });
    addRow(row, rowOf({name, browse, clear}), [=](Project& project) {
        name->setText(QFileInfo(field(project)).fileName());
        clear->setVisible(!field(project).isEmpty() && &field(project) != &project.import.model);
    });
}

} // namespace boneless
