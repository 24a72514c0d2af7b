#pragma once

#include <QComboBox>
#include <QPushButton>

#include <functional>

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

/// Makes the field that is being typed in hand over its text, as it would on losing the focus.
void commitTyping();

} // namespace boneless
