#pragma once

#include "app/editor/widgets/settings_form.h"

namespace boneless {

/// How instances differ, what the preview shows beside the bake, and the channel map.
class InstancePanel : public SettingsForm {
    Q_OBJECT

public:
    explicit InstancePanel(Document& document);

private:
    void addRouteRow(std::size_t index);
};

} // namespace boneless
