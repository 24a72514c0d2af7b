#pragma once

#include <QString>

namespace boneless {

/// 32 hexadecimal digits, the form of Unity's GUIDs and of Shader Graph's object ids.
QString unityDigest(const QString& text);

struct SubGraphPorts {
    int firstUvSet = 0;
    int uvSets = 0;
    int parameters = 0;
};

/// A .shadersubgraph file around BonelessAnimate_float, which lies in the file of that GUID.
QString animationSubGraph(const SubGraphPorts& ports, const QString& functionGuid);

} // namespace boneless
