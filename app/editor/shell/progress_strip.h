#pragma once

#include <QWidget>

namespace boneless {

class BakeWorker;

/// Shows what the worker is doing, with a way to cancel it. Hidden while it is idle.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(BakeWorker& worker);
};

} // namespace boneless
