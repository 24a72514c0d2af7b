#pragma once

#include "app/editor/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace boneless {

/// Keeps a copy of unsaved work in the user's data folder, which only a crash or a kill leaves behind.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override;

    /// Asks about each copy that an editor which no longer runs has left, until one is taken up.
    void offerRecovery(QWidget& parent);

private:
    void save();

    Document& m_document;
    /// The copy's path, without a suffix.
    QString m_stem;
    QLockFile m_lock;
    QTimer m_delay;
    QThreadPool m_writer;
};

} // namespace boneless
