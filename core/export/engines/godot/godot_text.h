#pragma once

#include <QStringList>

namespace boneless {

/// One of Godot's .tres or .import files, edited line by line so that whatever is not asked for stays as it is. It
/// knows the values of one section, [resource] or [params], and of each value the first line.
class GodotText {
public:
    /// A reference to another file has that file's name and type. Any other value has its text.
    struct Value {
        QString text{};
        QString file{};
        QString type{};

        bool exists() const { return !text.isEmpty() || !file.isEmpty(); }
        /// Godot rounds numbers when it saves, so nearly equal ones count as equal.
        bool isLike(const Value& other) const;
    };

    explicit GodotText(const QString& text);

    bool hasValues() const { return m_section >= 0; }
    QStringList keys() const;
    Value value(const QString& key) const;
    /// Removes the key if the value does not exist. A file is taken to lie beside this one.
    void set(const QString& key, const Value& value);

    QString text() const { return m_lines.join(u'\n'); }

private:
    /// Each gives -1 if there is no such line.
    qsizetype lineOfKey(const QString& key) const;
    qsizetype lineOfReference(const QString& valueText) const;
    void dropReferenceIfUnused(const QString& valueText);
    QString addReference(const Value& value);

    QStringList m_lines;
    /// The line of the section's heading.
    qsizetype m_section;
};

} // namespace boneless
