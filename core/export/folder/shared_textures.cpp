#include "core/export/folder/shared_textures.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/export/folder/export_folder.h"
#include "core/export/manifest/shared_files.h"

#include <QRegularExpression>

namespace boneless {
namespace {

QStringList nestedManifests(const QDir& folder)
{
    QStringList paths;
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        for (const QString& engine : allNames<Engine>())
            paths << folder.filePath(fill("%1/%2/%1%3", name, engine, manifestSuffix));
    }
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

} // namespace

QString sharedTextureStem(const QStringList& characters)
{
    QStringList sorted = characters;
    sorted.sort();
    return fill("%1_shared_%2", characters.front(), checksumOf(sorted.join(u'/').toUtf8()).right(8));
}

SharedTextures::SharedTextures(const QDir& folder)
{
    for (const QString& path : nestedManifests(folder)) {
        try {
            const Json json = parseJson(readFile(path));
            const JsonField texture = JsonField(json)["texture"];
            if (const QString name = sharedFileName(texture["file"].text()); !name.isEmpty())
                m_users.push_back({path, name, texture["checksum"].text()});
        } catch (const Error&) {
            continue; // It has no texture, or cannot be played.
        }
    }
}

QStringList SharedTextures::names() const
{
    QStringList names;
    std::ranges::transform(m_users, std::back_inserter(names), &User::texture);
    return names;
}

void SharedTextures::replace(const QString& manifestPath)
{
    for (User& user : m_users)
        user.isReplaced = user.isReplaced || QFileInfo(user.manifestPath) == QFileInfo(manifestPath);
}

QStringList SharedTextures::obsoleteBeside(const QString& fresh) const
{
    static const QRegularExpression ours(R"(_shared_[0-9a-f]{8}_motion\.(png|exr)$)");
    QStringList obsolete;
    for (const QString& name : names().filter(ours)) {
        const auto keeps = [&](const User& user) { return user.texture == name && !user.isReplaced; };
        if (name != fresh && std::ranges::none_of(m_users, keeps))
            obsolete << name << name + ".import" << name + ".meta";
    }
    obsolete.removeDuplicates();
    return obsolete;
}

Warnings SharedTextures::warningsOfChange(const QString& fresh, const QString& checksum) const
{
    Warnings warnings;
    for (const User& user : m_users) {
        const QString folder = QFileInfo(user.manifestPath).path();
        const auto hasMovedOn = [&](const User& other) { return other.isReplaced && other.texture == user.texture; };
        if (!user.isReplaced && user.texture != fresh && std::ranges::any_of(m_users, hasMovedOn))
            warnings << staleExportWarning(folder);
        if (!user.isReplaced && user.texture == fresh && user.checksum != checksum)
            warnings << Problem("shared_texture_changed",
                                fill(Tr::tr("The export in %1 uses the shared texture too, and no longer fits it. Bake "
                                            "for all engines together, or delete it."),
                                     QDir::toNativeSeparators(folder)),
                                About::File, {folder});
    }
    return warnings;
}

} // namespace boneless
