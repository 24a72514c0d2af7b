#include "core/export/engines/unity/sub_graph.h"

#include "core/base/json.h"

#include <QCryptographicHash>
#include <QUuid>

namespace boneless {
namespace {

/// Shader Graph's UV node offers no more in Unity 6.0.
constexpr int nodeUvSets = 4;
constexpr int objectSpace = 0;
constexpr int singlePrecision = 1;

/// A port of `size` floats, or a texture if that is 0.
struct Port {
    QString name;
    int size = 0;
    Vec4 initial{0};
};

Json referenceTo(const Json& object)
{
    return {{"m_Id", object["m_ObjectId"]}};
}

Json valueOf(const Port& port, int size)
{
    if (size == 1)
        return port.initial.x;
    Json value;
    for (int axis = 0; axis < size; ++axis)
        value[std::string(1, "xyzw"[axis])] = port.initial[axis];
    return value;
}

/// A graph's file is a row of JSON objects that refer to each other by id, with the graph itself first.
class SubGraphWriter {
public:
    QString write(const SubGraphPorts& ports, const QString& functionGuid)
    {
        addVertexInputs(ports);
        for (const Port& port : {Port{"Motion"}, Port{"Table"}, Port{"Play", 4, {0, 0, 1, 1}}, Port{"Previous", 4},
                                 Port{"Trigger", 4}, Port{"Hidden", 4}})
            addProperty(port);
        for (int index = 0; index < ports.parameters; ++index)
            addProperty({"Parameter" + QString::number(index), 1});
        const Json output = addFunctionAndOutput(functionGuid);

        const Json category = add("CategoryData", {{"m_Name", ""}, {"m_ChildObjectList", m_properties}});
        const Json noBlocks{{"m_Position", {{"x", 0.0}, {"y", 0.0}}}, {"m_Blocks", Json::array()}};
        add("GraphData",
            {{"m_Properties", m_properties},
             {"m_Keywords", Json::array()},
             {"m_Dropdowns", Json::array()},
             {"m_CategoryData", Json::array({category})},
             {"m_Nodes", m_nodes},
             {"m_GroupDatas", Json::array()},
             {"m_StickyNoteDatas", Json::array()},
             {"m_Edges", m_edges},
             {"m_VertexContext", noBlocks},
             {"m_FragmentContext", noBlocks},
             {"m_Path", "Boneless"},
             {"m_GraphPrecision", 0},
             {"m_PreviewMode", 2},
             {"m_OutputNode", output},
             {"m_SubDatas", Json::array()},
             {"m_ActiveTargets", Json::array()}},
            3);
        m_objects.prepend(m_objects.takeLast());
        return m_objects.join("\n\n") + "\n\n";
    }

private:
    struct Feed {
        Port port;
        Json node;
    };

    /// Gives a reference to the object.
    Json add(const QString& type, const Json& fields, int version = 0)
    {
        Json object{{"m_SGVersion", version},
                    {"m_Type", jsonOf("UnityEditor.ShaderGraph." + type)},
                    {"m_ObjectId", jsonOf(unityDigest(type + QString::number(m_objects.size())))}};
        object.update(fields);
        m_objects << QString::fromStdString(object.dump(4));
        return referenceTo(object);
    }

    Json addSlot(const Port& port, int number, bool isOutput)
    {
        constexpr int allStages = 3;
        Json fields{{"m_Id", number},    {"m_DisplayName", jsonOf(port.name)},      {"m_SlotType", isOutput ? 1 : 0},
                    {"m_Hidden", false}, {"m_ShaderOutputName", jsonOf(port.name)}, {"m_StageCapability", allStages}};
        if (port.size == 0) {
            fields["m_BareResource"] = false;
            return add(isOutput ? "Texture2DMaterialSlot" : "Texture2DInputMaterialSlot", fields);
        }
        fields.update({{"m_Value", valueOf(port, port.size)},
                       {"m_DefaultValue", valueOf(port, port.size)},
                       {"m_Labels", Json::array()}});
        return add(QString("Vector%1MaterialSlot").arg(port.size), fields);
    }

    Json addNode(const QString& type, const QString& name, Vec2 place, const Json& slots, Json fields, int version = 0)
    {
        const Json rectangle{
            {"serializedVersion", "2"}, {"x", place.x}, {"y", place.y}, {"width", 200}, {"height", 40}};
        fields.update({{"m_Group", {{"m_Id", ""}}},
                       {"m_Name", jsonOf(name)},
                       {"m_DrawState", {{"m_Expanded", true}, {"m_Position", rectangle}}},
                       {"m_Slots", slots},
                       {"m_Precision", singlePrecision},
                       {"m_PreviewExpanded", false}});
        m_nodes.push_back(add(type, fields, version));
        return m_nodes.back();
    }

    /// A node whose slot 0 feeds the function's next input. Shader Graph adds the node's other slots as it reads it.
    void addFeed(const Port& port, const QString& type, const QString& name, const Port& own, const Json& fields,
                 int version = 0)
    {
        const Vec2 place(-600, 150 * m_feeds.size());
        m_feeds.push_back({port, addNode(type, name, place, Json::array({addSlot(own, 0, true)}), fields, version)});
    }

    void addVertexInputs(const SubGraphPorts& ports)
    {
        const Json inObject{{"m_Space", objectSpace}};
        addFeed({"Position", 3}, "PositionNode", "Position", {"Out", 3}, inObject, 1);
        addFeed({"Normal", 3}, "NormalVectorNode", "Normal Vector", {"Out", 3}, inObject);
        addFeed({"Tangent", 3}, "TangentVectorNode", "Tangent Vector", {"Out", 3}, inObject);
        addFeed({"ObjectPosition", 3}, "ObjectNode", "Object", {"Position", 3}, Json::object());
        addFeed({"Time", 1}, "TimeNode", "Time", {"Time", 1}, Json::object());
        for (int set = ports.firstUvSet; set < ports.firstUvSet + ports.uvSets; ++set) {
            const Port port{"UV" + QString::number(set), 2};
            if (set < nodeUvSets)
                addFeed(port, "UVNode", "UV", {"Out", 4}, {{"m_OutputChannel", set}});
            else
                addProperty(port);
        }
    }

    /// A Sub Graph's properties are its node's inputs. A graph keeps its wires to them by their GUIDs.
    void addProperty(const Port& port)
    {
        const QUuid guid = QUuid::fromRfc4122(QByteArray::fromHex(unityDigest(port.name).toLatin1()));
        Json fields{{"m_Guid", {{"m_GuidSerialized", jsonOf(guid.toString(QUuid::WithoutBraces))}}},
                    {"m_Name", jsonOf(port.name)},
                    {"m_DefaultRefNameVersion", 1},
                    {"m_RefNameGeneratedByDisplayName", jsonOf(port.name)},
                    {"m_DefaultReferenceName", jsonOf(u'_' + port.name)},
                    {"m_OverrideReferenceName", ""},
                    {"m_GeneratePropertyBlock", true},
                    {"m_Precision", singlePrecision}};
        if (port.size > 0)
            fields["m_Value"] = valueOf(port, port.size == 1 ? 1 : 4);
        const QString type = port.size == 0 ? "Texture2D" : "Vector" + QString::number(port.size);
        m_properties.push_back(add("Internal." + type + "ShaderProperty", fields, port.size == 0 ? 0 : 1));
        addFeed(port, "PropertyNode", "Property", port, {{"m_Property", m_properties.back()}});
    }

    void connect(const Json& from, int fromSlot, const Json& to, int toSlot)
    {
        m_edges.push_back({{"m_OutputSlot", {{"m_Node", from}, {"m_SlotId", fromSlot}}},
                           {"m_InputSlot", {{"m_Node", to}, {"m_SlotId", toSlot}}}});
    }

    Json addFunctionAndOutput(const QString& functionGuid)
    {
        const QStringList results{"Position", "Normal", "Tangent", "Hue"};
        const auto inputs = static_cast<int>(m_feeds.size());
        Json functionSlots;
        Json outputSlots;
        for (int index = 0; index < inputs; ++index)
            functionSlots.push_back(addSlot(m_feeds[index].port, index, false));
        for (int index = 0; index < results.size(); ++index) {
            functionSlots.push_back(addSlot({"Out" + results[index], 3}, inputs + index, true));
            outputSlots.push_back(addSlot({results[index], 3}, index + 1, false));
        }
        const Json source{
            {"m_SourceType", 0}, {"m_FunctionName", "BonelessAnimate"}, {"m_FunctionSource", jsonOf(functionGuid)}};
        const Json function =
            addNode("CustomFunctionNode", "BonelessAnimate (Custom Function)", {0, 0}, functionSlots, source, 1);
        Json output = addNode("SubGraphOutputNode", "Output", {400, 0}, outputSlots, {{"IsFirstSlotValid", true}});
        for (int index = 0; index < inputs; ++index)
            connect(m_feeds[index].node, 0, function, index);
        for (int index = 0; index < results.size(); ++index)
            connect(function, inputs + index, output, index + 1);
        return output;
    }

    QStringList m_objects;
    std::vector<Feed> m_feeds;
    Json m_properties = Json::array();
    Json m_nodes = Json::array();
    Json m_edges = Json::array();
};

} // namespace

QString unityDigest(const QString& text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).toHex());
}

QString animationSubGraph(const SubGraphPorts& ports, const QString& functionGuid)
{
    return SubGraphWriter().write(ports, functionGuid);
}

} // namespace boneless
