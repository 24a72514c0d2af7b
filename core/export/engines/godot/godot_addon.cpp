#include "core/export/engines/godot/godot_addon.h"

#include "core/base/json.h"

#include <QRegularExpression>

namespace boneless {
namespace {

constexpr auto addonFolder = "godot/addon/";

/// Takes the lines that load other scripts out of `script`, and adds each of those as an inner class of the same name.
void inlineScripts(const EngineTemplates& templates, QString& script, QMap<QString, QString>& classes)
{
    static const QRegularExpression preload(R"re(^const (\w+) := preload\("(\w+\.gd)"\)\n+)re",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression heading(R"(\A@tool\nextends RefCounted\n)");
    static const QRegularExpression lineStart("^(?=.)", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : preload.globalMatch(QString(script))) {
        const QString name = match.captured(1);
        if (classes.contains(name))
            continue;
        classes[name] = {};
        QString inner = templates.filled(addonFolder + match.captured(2)).remove(heading);
        inlineScripts(templates, inner, classes);
        classes[name] = "\n\nclass " + name + ":\n" + inner.replace(lineStart, "\t");
    }
    script.remove(preload);
}

} // namespace

QString godotRuntime(const EngineTemplates& templates)
{
    QString script = templates.filled(addonFolder + QString("runtime.gd"));
    QMap<QString, QString> classes;
    inlineScripts(templates, script, classes);
    return script + classes.values().join(QString());
}

QString godotInstaller(EngineTemplates templates)
{
    templates.values["VERSION"] = BONELESS_VERSION;
    Json files;
    for (const QString& file : QDir(QString(":/runtimes/") + addonFolder).entryList(QDir::Files, QDir::Name))
        files[file.toStdString()] = jsonOf(templates.filled(addonFolder + file));
    templates.values["ADDON_FILES"] = QString::fromUtf8(formatJson(files)).trimmed();
    return templates.filled("godot/installer.gd");
}

} // namespace boneless
