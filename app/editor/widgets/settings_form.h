#pragma once

#include "app/editor/document/document.h"
#include "app/editor/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace boneless {

/// Rows of controls, each tied to one value of the project: editing it is an undo step, and it follows undo and redo.
/// A `field` is a callable that returns a reference to that value in the project given.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    using Row = Caption;

    explicit SettingsForm(Document& document);

    /// Reads every control from the project again. While `isApplicable` is false, or a field throws an Error, the form
    /// is disabled instead.
    void refresh();
    std::function<bool()> isApplicable = [] { return true; };

    void addHeading(const QString& title);
    /// A heading that hides the rows after it, up to the next, until it is clicked.
    void addFold(const QString& title);

    /// `labels` are in the order of the enum's values. For an optional value, the first label stands for unset.
    void addChoice(const Row& row, const QStringList& labels, auto field)
    {
        auto* box = new QComboBox;
        box->addItems(labels);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this,
                [=, this](int index) { change(row, [&](Project& project) { setIndex(field(project), index); }); });
        addRow(row, box, [=](Project& project) { box->setCurrentIndex(indexOf(field(project))); });
    }

    /// For an optional value, the step below the range stands for unset and shows `unsetText`.
    template <typename T>
    void addNumber(const Row& row, Range<T> range, auto field, const QString& unsetText = {})
    {
        auto* box = new QDoubleSpinBox;
        const int decimals = std::is_integral_v<T> ? 0 : static_cast<int>(std::max(2.0, -std::log10(range.least)));
        box->setDecimals(decimals);
        box->setRange(unsetText.isEmpty() ? range.least : range.least - std::pow(10, -decimals), range.most);
        box->setSpecialValueText(unsetText);
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
            change(row, [&](Project& project) {
                field(project) = static_cast<T>(value);
                if (!unsetText.isEmpty() && value == box->minimum())
                    field(project) = {};
            });
        });
        addRow(row, box, [=](Project& project) {
            box->setValue(std::optional<double>(field(project)).value_or(box->minimum()));
        });
    }

    void addToggle(const Row& row, auto field)
    {
        auto* box = new QCheckBox(row.label);
        connect(box, &QCheckBox::clicked, this,
                [=, this](bool on) { change(row, [&](Project& project) { field(project) = on; }); });
        addRow({row.id, {}, row.tip}, box, [=](Project& project) { box->setChecked(field(project)); });
    }

    /// What one step of the number on show is in the project.
    struct Unit {
        double size = 1;
        QString suffix;
    };
    struct FloatStyle {
        Range<double> range{-1e6, 1e6};
        double step = 0.1;
        std::function<Unit(Project&)> unit = [](Project&) { return Unit(); };
    };
    void addFloat(const Row& row, const FloatStyle& style, const std::function<float&(Project&)>& field);
    void addVector(const Row& row, const FloatStyle& style, const std::function<Vec3&(Project&)>& field);
    /// A choice among items that change. `read` gives them, and which one is chosen.
    void addList(const Row& row, const std::function<std::pair<QStringList, int>(Project&)>& read,
                 const std::function<void(Project&, int)>& write);
    /// Hides the last row while it does not apply. Its field is then not read.
    void showWhen(const std::function<bool(Project&)>& applies);

    /// `write` may throw an Error to refuse the text.
    void addText(const Row& row, const QStringList& suggestions, const std::function<QString(Project&)>& read,
                 const std::function<void(Project&, const QString&)>& write);
    void addFile(const Row& row, const QString& filter, const std::function<QString&(Project&)>& field);

    /// `show` sets the control from a scratch copy of the project.
    void addRow(const Row& row, QWidget* control, const std::function<void(Project&)>& show);
    void change(const Row& row, const std::function<void(Project&)>& edit);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QDoubleSpinBox* newFloatBox(const Row& row, const FloatStyle& style, const std::function<float&(Project&)>& field);

    static int indexOf(auto value) { return static_cast<int>(value); }

    template <typename T>
    static int indexOf(const std::optional<T>& value)
    {
        return value ? static_cast<int>(*value) + 1 : 0;
    }

    template <typename T>
    static void setIndex(T& value, int index)
    {
        value = static_cast<T>(index);
    }

    template <typename T>
    static void setIndex(std::optional<T>& value, int index)
    {
        value = index == 0 ? std::nullopt : std::optional(static_cast<T>(index - 1));
    }

    Document& m_document;
    QFormLayout* m_outerLayout;
    /// Where the next row goes.
    QFormLayout* m_layout;
    std::vector<std::function<void(Project&)>> m_refreshers;
    bool m_refreshing = false;
    bool m_committing = false;
};

} // namespace boneless
