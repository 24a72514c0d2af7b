#include "tests/support/testing.h"

namespace boneless {
namespace {

/// ASCII FBX in metres, with the triangle (0,0,0) (1,0,0) (0,1,0) on model 2, and a take from 1 s to 3 s.
struct FbxFile {
    QString settings = property("UnitScaleFactor", "100");
    QString meshProperties;
    QString objects;
    QString connections;
    int nextId = 100;

    static QString property(const QString& name, const QString& values)
    {
        return fill("P: \"%1\", \"\", \"\", \"\",%2\n", name, values);
    }
    static QString array(const QString& name, const QString& values)
    {
        return fill("%1: *%2 { a: %3 }\n", name, values.count(u',') + 1, values);
    }

    int add(const char* type, const char* subtype, const QString& body, int parent, const QString& parentProperty = {})
    {
        objects += fill("%1: %2, \"%1::n%2\", \"%3\" {\n%4}\n", type, nextId, subtype, body);
        connect(nextId, parent, parentProperty);
        return nextId++;
    }

    int addModel(const QString& properties)
    {
        return add("Model", "Null", "Properties70: {\n" + properties + "}\n", 0);
    }

    void connect(int child, int parent, const QString& parentProperty = {})
    {
        connections += parentProperty.isEmpty() ? fill("C: \"OO\",%1,%2\n", child, parent)
                                                : fill("C: \"OP\",%1,%2,\"%3\"\n", child, parent, parentProperty);
    }

    /// Keys at 1, 2 and 3 s for the mesh's X.
    void keyX(const QString& values, int flags, const QString& data = "0,0,0,0", const QString& more = {})
    {
        const int node = add("AnimationCurveNode", "", {}, 4);
        connect(node, 2, "Lcl Translation");
        add("AnimationCurve", "",
            array("KeyTime", "46186158000,92372316000,138558474000") + array("KeyValueFloat", values) +
                array("KeyAttrFlags", toText(flags)) + array("KeyAttrDataFloat", data) + array("KeyAttrRefCount", "3") +
                more,
            node, "d|X");
    }

    void addCluster(int skin, int joint, const QString& weight)
    {
        connect(joint, add("Deformer", "Cluster",
                           array("Indexes", "0,1,2") + array("Weights", fill("%1,%1,%1", weight)), skin));
    }

    std::shared_ptr<const Source> read(int version = 7400) const
    {
        const QString text =
            fill("FBXHeaderExtension: { FBXVersion: %1 }\nGlobalSettings: { Properties70: {\n%2} }\nObjects: {\n"
                 "Geometry: 1, \"Geometry::\", \"Mesh\" {\n%3}\nModel: 2, \"Model::Blade\", \"Mesh\" { Properties70: "
                 "{\n%4} }\n"
                 "AnimationStack: 3, \"AnimStack::Take\", \"\" { Properties70: {\n%5} }\nAnimationLayer: 4, "
                 "\"AnimLayer::\", \"\" {\n}\n%6}\n"
                 "Connections: {\nC: \"OO\",1,2\nC: \"OO\",4,3\n%7}\n",
                 version, settings, array("Vertices", "0,0,0,1,0,0,0,1,0") + array("PolygonVertexIndex", "0,1,-3"),
                 meshProperties, property("LocalStart", "46186158000") + property("LocalStop", "138558474000"), objects,
                 connections);
        return importFile(Scratch().write("model.fbx", text.toUtf8()));
    }

    /// Where (1,0,0) lands.
    Vec3 tip(double seconds = 0) const { return poseOf(read(), seconds).positions[1]; }
};

class FbxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void convertsUnitsAndAxes()
    {
        FbxFile file;
        file.settings = FbxFile::property("UnitScaleFactor", "2.54") + FbxFile::property("UpAxis", "2") +
                        FbxFile::property("FrontAxis", "1") + FbxFile::property("FrontAxisSign", "-1");
        file.meshProperties = FbxFile::property("Lcl Translation", "99,200,300");
        CHECK_NEAR(file.tip(), (2.54, 7.62, -5.08));
    }

    static void appliesTheWholeTransformChain()
    {
        const auto tipWith = [](const std::vector<std::pair<QString, QString>>& properties) {
            FbxFile file;
            for (const auto& [name, values] : properties)
                file.meshProperties += FbxFile::property(name, values);
            return file.tip();
        };
        CHECK_NEAR(tipWith({{"Lcl Rotation", "90,0,90"}}), (0, 1, 0));
        CHECK_NEAR(tipWith({{"Lcl Rotation", "90,0,90"}, {"RotationOrder", "5"}}), (0, 0, 1));
        CHECK_NEAR(tipWith({{"Lcl Rotation", "0,0,90"}, {"PreRotation", "90,0,0"}}), (0, 0, 1));
        CHECK_NEAR(tipWith({{"PostRotation", "0,0,90"}}), (0, -1, 0));
        CHECK_NEAR(tipWith({{"Lcl Rotation", "0,0,180"}, {"RotationPivot", "3,0,0"}, {"RotationOffset", "0,0,1"}}),
                   (5, 0, 1));
        CHECK_NEAR(tipWith({{"Lcl Scaling", "2,2,2"}, {"ScalingPivot", "3,0,0"}, {"ScalingOffset", "0,1,0"}}),
                   (-1, 1, 0));
        CHECK_NEAR(
            tipWith({{"Lcl Rotation", "0,0,90"}, {"GeometricTranslation", "1,0,0"}, {"GeometricScaling", "3,1,1"}}),
            (0, 4, 0));
    }

    static void inheritsScaleInThreeWays()
    {
        const auto tipWith = [](const char* mode) {
            FbxFile file;
            file.connect(2, file.addModel(FbxFile::property("Lcl Scaling", "2,3,1")));
            file.meshProperties = FbxFile::property("InheritType", mode) + FbxFile::property("Lcl Rotation", "0,0,90") +
                                  FbxFile::property("Lcl Translation", "1,0,0");
            return file.tip();
        };
        CHECK_NEAR(tipWith("0"), (2, 2, 0));
        CHECK_NEAR(tipWith("1"), (2, 3, 0));
        CHECK_NEAR(tipWith("2"), (2, 1, 0));
    }

    static void playsEveryKindOfKeyFromTheTakesStart()
    {
        const auto halfWay = [](int flags, const char* data) {
            FbxFile file;
            file.keyX("0,2,8", flags, data);
            return file.tip(0.5) - Vec3(1, 0, 0);
        };
        CHECK_NEAR(halfWay(0x2, "0,0,0,0"), (0, 0, 0));
        CHECK_NEAR(halfWay(0x102, "0,0,0,0"), (2, 0, 0));
        CHECK_NEAR(halfWay(0x4, "0,0,0,0"), (1, 0, 0));
        // Half-way, a cubic is the mean of its ends plus an eighth of the difference of its slopes.
        CHECK_NEAR(halfWay(0x408, "1082130432,0,0,0"), (1.5, 0, 0)); // A user slope of 4.0, as its bits.
        CHECK_NEAR(halfWay(0x108, "0,0,0,0"), (0.75, 0, 0));         // Auto slopes of 2 and 4.
        CHECK_NEAR(halfWay(0x6108, "0,0,0,0"), (0.5, 0, 0));         // Flat at the ends when clamped.
    }

    static void keepsVolumeWithDualQuaternions()
    {
        const auto tipWith = [](const char* method) {
            FbxFile file;
            const int skin = file.add("Deformer", "Skin", fill("SkinningType: \"%1\"\n", method), 1);
            file.addCluster(skin, file.addModel({}), "0.5");
            file.addCluster(skin, file.addModel(FbxFile::property("Lcl Rotation", "0,0,120")), "0.5");
            return file.tip();
        };
        CHECK_NEAR(tipWith("Linear"), (0.25, 0.4330127, 0));
        CHECK_NEAR(tipWith("DualQuaternion"), (0.5, 0.8660254, 0));
    }

    static void passesThroughInBetweens()
    {
        FbxFile file;
        const int channel =
            file.add("Deformer", "BlendShapeChannel", "DeformPercent: 75\n" + FbxFile::array("FullWeights", "50,100"),
                     file.add("Deformer", "BlendShape", {}, 1));
        for (const char* offset : {"0,0,4", "2,0,0"})
            file.add("Geometry", "Shape", FbxFile::array("Indexes", "1") + FbxFile::array("Vertices", offset), channel);
        CHECK_NEAR(file.tip(), (2, 0, 2));
    }

    static void warnsOnlyOfWhatIsNotExact()
    {
        FbxFile exact;
        exact.keyX("0,2,8", 0x108);
        QCOMPARE(exact.read()->warnings, Warnings());

        FbxFile cycling;
        cycling.keyX("0,2,8", 0x4, "0,0,0,0", "Post-Extrapolation: { Type: R }\n");
        const QString warning = cycling.read()->warnings.value(0).text;
        QVERIFY2(warning.contains("Blade") && warning.contains("cycles") && warning.contains("Bake Animation"),
                 qPrintable(warning));
    }

    static void refusesWhatIsWrong()
    {
        CHECK_REFUSED(FbxFile().read(6100), "FBX 2011");
        FbxFile file;
        const int parent = file.addModel({});
        file.connect(2, parent);
        file.connect(parent, 2);
        CHECK_REFUSED(file.read(), "cycle");
    }
};

REGISTER_TEST(FbxTest)

} // namespace
} // namespace boneless

#include "fbx_test.moc"
