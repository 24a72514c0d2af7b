#pragma once

#include "core/base/text.h"

#include <array>
#include <cstdint>

namespace boneless {

/// The kind of thing that a problem names.
enum class About : std::uint8_t {
    Nothing,
    File,
    Object,
    Bone,
    Morph,
    Material,
    Clip,
    Socket,
    Part,
    Parameter,
    Layer,
    Setting
};

constexpr auto spellings(About /*unused*/)
{
    return std::array{"nothing", "file",   "object", "bone",      "morph", "material",
                      "clip",    "socket", "part",   "parameter", "layer", "setting"};
}

/// A fault that does not stop the work.
struct Problem {
    /// A word for programs, such as "texture_missing". It never changes; docs/warnings.md lists them all.
    QString code;
    /// A translated sentence or two, for the command line.
    QString text;
    About about = About::Nothing;
    QStringList names;
    /// Takes the place of a `text` that names flags, which the editor does not have.
    QString editorText;

    Problem() = default;
    Problem(QString word, QString sentence, About kind = About::Nothing, QStringList things = {}, QString inEditor = {})
        : code(std::move(word)),
          text(std::move(sentence)),
          about(kind),
          names(std::move(things)),
          editorText(std::move(inEditor))
    {
    }

    QString textForEditor() const { return editorText.isEmpty() ? text : editorText; }
    bool operator==(const Problem&) const = default;
};

using Warnings = QList<Problem>;

QStringList textsOf(const Warnings& warnings);
/// Keeps the first of those that say the same.
void dropRepeats(Warnings& warnings);

} // namespace boneless
