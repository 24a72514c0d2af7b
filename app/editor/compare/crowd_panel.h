#pragma once

#include "viewport/viewport_widget.h"

class QLabel;
class QTableWidget;

namespace boneless {

/// Sets the size of the crowd and what moves it, and shows what each way costs.
class CrowdPanel : public QWidget {
    Q_OBJECT

public:
    explicit CrowdPanel(ViewportWidget& viewport);

private:
    QLayout* createCount();
    QLayout* createSwitch();
    void record(const CrowdCost& cost);
    void forget();
    void measureOtherSide(const CrowdCost& cost);

    ViewportWidget& m_viewport;
    QTableWidget* m_table;
    QLabel* m_note;
    /// The latest frames of the side on show.
    std::vector<CrowdCost> m_recent;
    /// The side that the user has chosen. The viewport shows the other one for as long as that is being measured.
    bool m_wantsSkeletal = false;
    int m_framesOfSide = 0;
};

} // namespace boneless
