#pragma once

#include "app/editor/paint/paint_session.h"

class QComboBox;
class QMenu;

namespace boneless {

/// Fills, gradients from the pivot, masks from the file, hiding and isolating: all for the selected part.
void addMaskActions(PaintSession& session, QMenu& menu);

/// Chooses how the model is coloured, and adds the key that steps through the choices.
QComboBox* newViewChooser(PaintSession& session, QMenu& menu);

} // namespace boneless
