#pragma once

#include "app/editor/document/playback.h"
#include "app/editor/paint/paint_session.h"

class QCheckBox;
class QGridLayout;

namespace boneless {

/// Stands in for the game: a slider for each parameter, and a button for each of the parts' clips.
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    ParameterPanel(PaintSession& session, Playback& playback);

private:
    void refresh();
    void sweep();
    void addSlider(QGridLayout& grid, const Parameter& parameter);
    void editParameter(const QString& name);

    PaintSession& m_session;
    Playback& m_playback;
    /// Ticked, it moves every slider back and forth.
    QCheckBox* m_sweeping;
    bool m_awaitsFirstBake = false;
    QWidget* m_rows = nullptr;
    std::pair<std::vector<Parameter>, QStringList> m_shown;
};

} // namespace boneless
