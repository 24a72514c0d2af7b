#pragma once

#include "core/base/error.h"
#include "core/base/files_read.h"
#include "core/base/math.h"

#include <tiny_gltf.h>

namespace boneless {

/// A glTF file with its buffers loaded and decompressed. Every read is checked against its buffer.
class GltfDocument {
public:
    struct ImageSource {
        QString name;
        /// A file's path, or empty where `bytes` holds the picture.
        QString reference;
        QByteArray bytes;
    };

    /// Takes .gltf or .glb bytes. `folder` is where files that it names are looked for.
    GltfDocument(const QByteArray& bytes, const QString& folder);

    const tinygltf::Model& model() const { return m_model; }
    const std::vector<ImageSource>& images() const { return m_images; }
    const FilesRead& bufferFiles() const { return m_bufferFiles; }
    /// The targets of channels that were dropped, since they animate a material, a light or the like.
    const QStringList& droppedPointers() const { return m_droppedPointers; }

    /// An accessor's components as numbers, with sparse values and normalisation applied. T is float or uint32_t.
    template <typename T>
    std::vector<T> numbers(int accessor, int components) const;

    template <glm::length_t Length>
    std::vector<glm::vec<Length, float>> vectors(int accessor) const
    {
        const std::vector<float> flat = numbers<float>(accessor, Length);
        std::vector<glm::vec<Length, float>> result(flat.size() / Length);
        for (std::size_t i = 0; i < flat.size(); ++i)
            result[i / Length][static_cast<glm::length_t>(i % Length)] = flat[i];
        return result;
    }

    /// The item that one part of the file refers to by number.
    template <typename T>
    static const T& item(const std::vector<T>& list, int index)
    {
        if (index < 0 || std::cmp_greater_equal(index, list.size()))
            throw Error::damaged(fill(Tr::tr("it has a bad index, %1, into a list of %2"), index, list.size()));
        return list[index];
    }

private:
    std::string_view viewBytes(int view) const;
    void decodeMeshoptViews();
    void decodeDracoPrimitives();
    /// Points an accessor at tightly packed bytes.
    void replaceAccessorData(int accessor, QByteArray bytes, std::size_t count, int componentType);
    void spend(double bytes) const;

    tinygltf::Model m_model;
    std::vector<QByteArray> m_buffers;
    std::vector<ImageSource> m_images;
    FilesRead m_bufferFiles;
    QStringList m_droppedPointers;
    /// Bounds what a small file can make us allocate through shared, empty or compressed accessors.
    mutable double m_unpackedBytes = 0;
};

/// A whole number in an extension object.
int gltfInteger(const tinygltf::Value& object, const char* key, int fallback);

} // namespace boneless
