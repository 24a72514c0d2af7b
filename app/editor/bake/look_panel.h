#pragma once

#include "app/editor/widgets/settings_form.h"

namespace boneless {

class BakeWorker;

/// Which objects an instance shows at first, and the named sets of them that a game can switch between.
class LookPanel : public SettingsForm {
    Q_OBJECT

public:
    LookPanel(Document& document, const BakeWorker& worker);

private:
    QStringList objectNames() const;
    QStringList shownIn(const Project& project) const;
    void addObjectList();
    void addLookRows();

    const BakeWorker& m_worker;
};

} // namespace boneless
