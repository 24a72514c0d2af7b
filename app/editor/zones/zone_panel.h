#pragma once

#include "app/editor/paint/paint_session.h"
#include "app/editor/widgets/settings_form.h"

class QTreeWidget;

namespace boneless {

/// The selected layer: its objects, its zones and the garments that hide each; and the settings for finding zones.
class ZonePanel : public SettingsForm {
    Q_OBJECT

public:
    explicit ZonePanel(PaintSession& session);

private:
    void addLayerRows();
    void addZoneRows();
    void addSettingRows();
    void showZones(Project& project);
    void applyZoneItem(Project& project, int row);
    void addZone();
    void removeZone();
    /// Makes the body's layer, if there is none.
    Layer& layer(Project& project) const;

    PaintSession& m_session;
    QTreeWidget* m_zones;
};

} // namespace boneless
