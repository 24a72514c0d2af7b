#pragma once

#include "core/export/manifest/manifest_file.h"

#include <QDir>

namespace boneless {

/// What the texture of these characters is called, up to "_motion". Each set of names has its own.
QString sharedTextureStem(const QStringList& characters);

/// The exports in FOLDER/NAME/ENGINE that use a texture in FOLDER, as they were when this was made.
class SharedTextures {
public:
    explicit SharedTextures(const QDir& folder);

    /// The textures that some export names.
    QStringList names() const;
    /// Notes that the export with this manifest is about to be replaced.
    void replace(const QString& manifestPath);
    /// The textures that only replaced exports used, with the files that engines keep beside them. Only names that
    /// sharedTextureStem() could have given count, so that no manifest can have another file deleted.
    QStringList obsoleteBeside(const QString& fresh) const;
    /// Of the exports that stay: those that will find other texels in that texture, and those that the characters with
    /// which they shared another have left behind.
    Warnings warningsOfChange(const QString& fresh, const QString& checksum) const;

private:
    struct User {
        QString manifestPath;
        QString texture;
        QString checksum;
        bool isReplaced = false;
    };

    std::vector<User> m_users;
};

} // namespace boneless
