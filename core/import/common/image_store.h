#pragma once

#include "core/motion/source.h"

#include <QHash>

namespace boneless {

/// Collects a source's pictures, each once, as PNG or JPEG. A picture that is missing or unreadable gives a warning
/// and the index -1.
class ImageStore {
public:
    /// `folder` is the model's.
    ImageStore(Source& source, QString folder) : m_source(source), m_folder(std::move(folder)) {}

    int addFile(const QString& reference);
    int addBytes(const QString& name, const QByteArray& bytes);

    /// Gives the material the one map that glTF has for these two grey pictures, either of which may be -1.
    void setMetallicRoughness(Material& material, int metallic, int roughness);

    /// Whether some pixel is mostly transparent.
    bool hasHoles(int image) const;

private:
    Source& m_source;
    QString m_folder;
    QHash<QString, int> m_byReference;
    QHash<QByteArray, int> m_byContent;
};

/// Converts a colour that a file holds as shown on screen.
Vec3 linearFromSrgb(const Vec3& color);

/// The usual match between a Phong exponent and a GGX roughness.
float roughnessFromShininess(double exponent);

} // namespace boneless
