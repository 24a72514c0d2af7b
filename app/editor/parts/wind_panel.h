#pragma once

#include "app/editor/paint/paint_session.h"
#include "app/editor/widgets/settings_form.h"

namespace boneless {

/// How stiff each part is in the wind, the wind to try them in, and Pivot Painter's textures.
class WindPanel : public SettingsForm {
    Q_OBJECT

public:
    explicit WindPanel(PaintSession& session);

private:
    void addStiffnessRows();
    void addLevel(QGridLayout& grid, int id);
    void addWeatherRows();
    void addPivotPainterRows();
    void readPivots();

    PaintSession& m_session;
    /// The ids of the parts that have a row, and what sets each row from its part.
    std::vector<int> m_listed;
    std::vector<std::function<void(const Rig&)>> m_levels;
};

} // namespace boneless
