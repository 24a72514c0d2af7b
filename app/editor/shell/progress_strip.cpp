#include "app/editor/shell/progress_strip.h"

#include "app/editor/document/bake_worker.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace boneless {

ProgressStrip::ProgressStrip(BakeWorker& worker)
{
    auto* stage = new QLabel;
    stage->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setFixedSize(160, 12);
    bar->setTextVisible(false);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel");
    cancel->setText(tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    cancel->setToolTip(fill("%1 (%2)", cancel->text(), cancel->shortcut().toString(QKeySequence::NativeText)));
    cancel->setFixedHeight(fontMetrics().height() + 2);
    connect(cancel, &QToolButton::clicked, &worker, &BakeWorker::cancel);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(stage);
    row->addWidget(bar);
    row->addWidget(cancel);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, &worker, stage, bar, timer] {
        const Progress::State state = worker.progress();
        stage->setText(state.stage);
        bar->setMaximum(state.fraction < 0 ? 0 : 100);
        bar->setValue(static_cast<int>(100 * state.fraction));
        setVisible(worker.isBusy());
        if (!worker.isBusy())
            timer->stop();
    });
    connect(&worker, &BakeWorker::busyChanged, timer, [timer] { timer->start(80); });
    hide();
}

} // namespace boneless
