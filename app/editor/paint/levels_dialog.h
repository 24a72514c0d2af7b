#pragma once

#include "core/paint/filters.h"

#include <QDialog>

namespace boneless {

class LevelsDialog : public QDialog {
    Q_OBJECT

public:
    /// `preview` is called at each change.
    LevelsDialog(QWidget* parent, const std::function<void(const Levels&)>& preview);

    const Levels& levels() const { return m_levels; }

private:
    Levels m_levels;
};

} // namespace boneless
