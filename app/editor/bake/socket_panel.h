#pragma once

#include "app/editor/widgets/settings_form.h"

class QListWidget;

namespace boneless {

class BakeWorker;

/// The bones, pieces and points that are exported as tracks.
class SocketPanel : public SettingsForm {
    Q_OBJECT

public:
    SocketPanel(Document& document, const BakeWorker& worker);

    /// At a point of the start pose, or on the piece that it is part of.
    void addSocketAt(const Vec3& point);

private:
    void add(Socket socket);

    const BakeWorker& m_worker;
    QListWidget* m_list;
    QComboBox* m_clickTarget;
};

} // namespace boneless
