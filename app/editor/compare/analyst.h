#pragma once

#include "app/editor/document/bake_worker.h"
#include "core/bake/search/budget_search.h"

#include <QTimer>

namespace boneless {

/// The error budgets that the editor's slider stops at, rising.
inline constexpr std::array<Tolerance, 9> sliderBudgets{{{0.005, true},
                                                         {0.01, true},
                                                         {0.02, true},
                                                         {0.05, true},
                                                         {0.1, true},
                                                         {0.2, true},
                                                         {0.5, true},
                                                         {1, true},
                                                         {2, true}}};

/// Works out, while the editor is idle, what other budgets would cost and which technique fits.
class Analyst : public QObject {
    Q_OBJECT

public:
    explicit Analyst(const BakeWorker& worker);
    ~Analyst() override;

Q_SIGNALS:
    /// Empty while they are not known.
    void tradeoffsFound(const std::vector<boneless::Tradeoff>& tradeoffs);
    void adviceFound(const QStringList& advice);

private:
    void followOutcome();
    void start();

    const BakeWorker& m_worker;
    /// In the automatic mode with no budget, so that moving the slider does not start it again.
    Scene m_scene;
    bool m_isKnown = true;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QTimer m_idle;
    QThreadPool m_thread;
};

} // namespace boneless
