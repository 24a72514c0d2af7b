#include "app/editor/widgets/controls.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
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

bool takesTyping(const QObject* widget)
{
    const auto* list = qobject_cast<const QComboBox*>(widget);
    return qobject_cast<const QLineEdit*>(widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(widget) != nullptr || (list != nullptr && list->isEditable());
}

class EnterWatcher : public QObject {
public:
    EnterWatcher(QWidget& window, QWidget& home) : QObject(&home), m_window(window), m_home(home) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if ((key == Qt::Key_Return || key == Qt::Key_Enter) && takesTyping(watched) &&
            static_cast<QWidget*>(watched)->window() == &m_window)
            QMetaObject::invokeMethod(&m_home, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
        return false;
    }

private:
    QWidget& m_window;
    QWidget& m_home;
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
    if (QWidget* focused = QApplication::focusWidget(); takesTyping(focused))
        focused->clearFocus();
}

void handKeysBackOnEnter(QWidget& window, QWidget& home)
{
    QApplication::instance()->installEventFilter(new EnterWatcher(window, home));
}

} // namespace boneless
