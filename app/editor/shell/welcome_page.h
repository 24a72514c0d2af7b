#pragma once

#include <QScrollArea>

namespace boneless {

/// What the window shows until something is opened: a drop target, the samples and the recent files.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage();

Q_SIGNALS:
    /// With an empty path to ask for one.
    void openRequested(const QString& path);

private:
    QWidget* createDropTarget();
    QLayout* createSamples();
    QLayout* createRecents();
};

} // namespace boneless
