#include "core/base/files.h"
#include "core/export/engines/unity/unity_shaders.h"

#include <QDir>

namespace boneless {
namespace {

QString packageText(const QString& path)
{
    return builtInText("runtimes/unity/package/" + path);
}

void addScripts(EngineTemplates& templates, std::vector<TextFile>& files)
{
    const QString& prefix = templates.manifest.prefix;
    const auto underOwnName = [&](const QString& path) {
        return packageText(path).replace("namespace Boneless", "namespace Boneless_" + prefix).trimmed();
    };
    QStringList runtime;
    for (const QString& name : QDir(":/runtimes/unity/package/Runtime").entryList({"*.cs"}, QDir::Files, QDir::Name))
        runtime << packageText("Runtime/" + name);
    templates.values.insert(
        {{"OWN_MANIFEST", underOwnName("Runtime/Manifest.cs")},
         {"OWN_SOCKETS", underOwnName("Runtime/SocketParts.cs")},
         {"PACKAGE_RUNTIME", runtime.join(u'\n')},
         {"PACKAGE_INSTALLER", packageText("Editor/Bundle.cs") + packageText("Editor/Installer.cs")}});
    // Code files take the prefix, since a class must match its file's name.
    for (const char* name : {"Instance", "Sockets", "Player", "Crowd", "Importer", "Runtime"})
        files.push_back({fill("%1_%2.cs", prefix, name), templates.filled(fill("unity/scripts/%1.cs", name))});
}

void addUnityFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    const QString& name = templates.manifest.bake.name;
    files = ownUnityShaders(templates);
    addScripts(templates, files);
    files.push_back({name + ".boneless-shaders.json", sharedUnityShaders(templates)});
    files.push_back({name + ".boneless-package.json", EngineTemplates::bundle("unity/package")});
}

} // namespace

EngineTraits unityEngine()
{
    return {.addFiles = addUnityFiles,
            .libraries = {{"%2.hlsl", ShadingLanguage::UnityHlsl}},
            .axes = Mat3(-1, 0, 0, 0, 1, 0, 0, 0, 1),
            .axesText = "(-x, y, z)",
            .flipsV = true,
            .prefersFbx = true, // It reads glTF only through a package.
            .rebuildsMaterials = true,
            .sharesSamplingAs = "Unity"};
}

} // namespace boneless
