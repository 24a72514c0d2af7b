#pragma once

#include "app/editor/paint/paint_session.h"

#include <QToolButton>

namespace boneless {

class CurveEditor;

/// Shows the brush's falloff curve, and opens a menu of usual ones above an editor for its keys.
class FalloffButton : public QToolButton {
    Q_OBJECT

public:
    explicit FalloffButton(PaintSession& session);

private:
    /// The keys run from the brush's middle to its rim.
    void take(const std::vector<CurveKey>& keys);

    PaintSession& m_session;
    CurveEditor* m_editor;
};

} // namespace boneless
