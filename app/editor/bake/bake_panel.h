#pragma once

#include "app/editor/widgets/settings_form.h"

namespace boneless {

class Analyst;
class BakeWorker;

/// The settings that hold for the whole bake and its export.
class BakePanel : public SettingsForm {
    Q_OBJECT

public:
    BakePanel(Document& document, const BakeWorker& worker, const Analyst& analyst);

private:
    void addBudgetRows(const Analyst& analyst, const BakeWorker& worker);
    void addMotionRows();
    void addTextureRows();
    void addFileRows();
};

} // namespace boneless
