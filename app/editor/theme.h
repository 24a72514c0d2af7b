#pragma once

namespace boneless {

/// The dark look of the whole application.
void applyTheme();

} // namespace boneless
