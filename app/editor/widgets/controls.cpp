#include "app/editor/widgets/controls.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QStylePainter>

namespace boneless {
namespace {

class ElidingBox : public QComboBox {
public:
    void showPopup() override
    {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 600));
        QComboBox::showPopup();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(),
                                                      Qt::ElideMiddle, field.width() - 2);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace

QComboBox* newElidingBox()
{
    auto* box = new ElidingBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QWidget* rowOf(const QList<QWidget*>& widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

QPushButton* newButton(const Caption& caption, const std::function<void()>& onClick)
{
    auto* button = new QPushButton(caption.label);
    button->setObjectName(caption.id);
    button->setToolTip("<p>" + caption.tip.toHtmlEscaped());
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(caption.label) + 14);
    if (onClick)
        QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QIcon colorChip(std::uint32_t color)
{
    QPixmap chip(12, 12);
    chip.fill(QColor(color));
    QIcon icon(chip);
    icon.addPixmap(chip, QIcon::Selected);
    return icon;
}

void showTicks(QListWidget& list, const QStringList& names, const QStringList& ticked)
{
    while (list.count() > names.size())
        delete list.item(list.count() - 1);
    for (int row = 0; row < names.size(); ++row) {
        QListWidgetItem* item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        item->setText(names[row]);
        item->setCheckState(ticked.contains(names[row]) ? Qt::Checked : Qt::Unchecked);
    }
}

QStringList tickedIn(const QListWidget& list)
{
    QStringList names;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            names << list.item(row)->text();
    }
    return names;
}

void commitTyping()
{
    QWidget* focused = QApplication::focusWidget();
    const auto* list = qobject_cast<QComboBox*>(focused);
    if (qobject_cast<QLineEdit*>(focused) != nullptr || qobject_cast<QAbstractSpinBox*>(focused) != nullptr ||
        (list != nullptr && list->isEditable()))
        focused->clearFocus();
}

} // namespace boneless
