#pragma once

#include "app/editor/settings_form.h"

namespace boneless {

/// The settings that hold for the whole bake and its export.
class BakePanel : public SettingsForm {
    Q_OBJECT

public:
    explicit BakePanel(Document& document);

private:
    void addMotionRows();
    void addTextureRows();
    void addExportRows();
};

} // namespace boneless
