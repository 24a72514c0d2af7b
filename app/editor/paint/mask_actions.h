#pragma once

#include "app/editor/paint/paint_tool.h"

class QComboBox;
class QMenu;

namespace boneless {

/// Fills, filters, copying, masks from the file, hiding and isolating: all for the selected part.
void addMaskActions(const ToolContext& context, QMenu& menu);

/// Chooses how the model is coloured, and adds the key that steps through the choices.
QComboBox* newViewChooser(PaintSession& session, QMenu& menu);

} // namespace boneless
