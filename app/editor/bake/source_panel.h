#pragma once

#include "app/editor/widgets/settings_form.h"

namespace boneless {

class BakeWorker;

/// Which files and meshes make up the source.
class SourcePanel : public SettingsForm {
    Q_OBJECT

public:
    SourcePanel(Document& document, const BakeWorker& worker);

private:
    void addMeshList(const BakeWorker& worker);
    void addClipFiles();
};

} // namespace boneless
