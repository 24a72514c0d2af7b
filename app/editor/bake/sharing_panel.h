#pragma once

#include "app/editor/widgets/settings_form.h"

class QTreeWidget;

namespace boneless {

class BakeWorker;

/// The other characters that play this project's clips from one texture.
class SharingPanel : public SettingsForm {
    Q_OBJECT

public:
    SharingPanel(Document& document, const BakeWorker& worker);

    void chooseOwnCharacter();

Q_SIGNALS:
    /// 0 is the project's own.
    void characterChosen(std::size_t index);

private:
    void showCharacters(const Project& project);
    int chosenRow() const;
    void announceChoice();

    const BakeWorker& m_worker;
    QTreeWidget* m_list;
    QPushButton* m_remove = nullptr;
};

} // namespace boneless
