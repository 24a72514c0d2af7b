#pragma once

#include <QComboBox>
#include <QPushButton>

#include <functional>

class QListWidget;

/// Small widgets that many panels use.
namespace boneless {

struct Caption {
    /// The control's object name.
    const char* id;
    QString label;
    QString tip;
};

/// A list that shortens a long name in the middle, and shows it whole when opened.
QComboBox* newElidingBox();
QWidget* rowOf(const QList<QWidget*>& widgets);
QPushButton* newButton(const Caption& caption, const std::function<void()>& onClick);
/// `color` is 0xRRGGBB.
QIcon colorChip(std::uint32_t color);

/// Makes the list hold these names, and keeps the items that it can, since one may be sending a signal.
void showTicks(QListWidget& list, const QStringList& names, const QStringList& ticked);
QStringList tickedIn(const QListWidget& list);

/// Makes the field that is being typed in hand over its text, as it would on losing the focus.
void commitTyping();
/// After Enter in any of the window's fields, `home` gets the focus, so that the next key is a shortcut again.
void handKeysBackOnEnter(QWidget& window, QWidget& home);

} // namespace boneless
