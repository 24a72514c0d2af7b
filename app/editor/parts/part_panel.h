#pragma once

#include "app/editor/paint/paint_session.h"
#include "app/editor/widgets/settings_form.h"

namespace boneless {

/// The selected part's place in the tree, its pivot, and its selected motion with that one's driver.
class PartPanel : public SettingsForm {
    Q_OBJECT

public:
    explicit PartPanel(PaintSession& session);

private:
    void addPartRows();
    void addPivotRows();
    void addMotionRows();
    void addDriverRows();
    void addTimingRows();
    void addParameterRow(const Row& row, QString Driver::* member);
    void addDriverFloat(const Row& row, const FloatStyle& style, float Driver::* member);
    /// Shows the last row only for a motion that passes. The wind sets its own driver, and so has few rows.
    void showFor(const std::function<bool(const Motion&)>& applies, bool evenInWind = false);

    Part& part(Project& project) const { return *project.rig.find(m_session.state().part); }
    Motion& motion(Project& project) const { return part(project).motions[m_session.state().motion]; }
    Unit lengthUnit() const;

    PaintSession& m_session;
};

/// The panel, or the first steps while there is no part.
QWidget* newPartPage(PaintSession& session);

} // namespace boneless
