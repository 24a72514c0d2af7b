#include "app/editor/bake_panel.h"

namespace boneless {
namespace {

template <typename Value>
auto bakeField(Value BakeSettings::* member)
{
    return [member](Project& project) -> Value& { return project.bake.*member; };
}

template <typename Value>
auto rangeField(Value FrameRange::* member)
{
    return [member](Project& project) -> Value& { return project.bake.range.*member; };
}

/// The first real engine takes the place of the default, and the default returns when none is left.
void chooseEngine(std::vector<Engine>& engines, Engine engine, bool isWanted)
{
    std::erase(engines, isWanted && engines == ExportSettings().engines ? Engine::Generic : engine);
    if (isWanted || engines.empty())
        engines.push_back(isWanted ? engine : Engine::Generic);
}

} // namespace

BakePanel::BakePanel(Document& document) : SettingsForm(document)
{
    addMotionRows();
    addTextureRows();
    addExportRows();
}

void BakePanel::addMotionRows()
{
    addChoice(
        {"mode", tr("Mode"),
         tr("What the texture stores. Skin and rigid store bones or pieces, and are small. Absolute and relative store "
            "every vertex, and play anything.")},
        {tr("Automatic"), tr("Absolute positions"), tr("Relative offsets"), tr("Skin (bones)"), tr("Rigid (pieces)"),
         tr("Parts alone"), tr("Keep the skeleton")},
        bakeField(&BakeSettings::mode));
    addChoice({"encoding", tr("Encoding"),
               tr("How numbers are stored. Packed is small and works everywhere; float is exact.")},
              {tr("Automatic"), tr("Float (EXR)"), tr("Half (EXR)"), tr("RGBA bytes (PNG)"), tr("Packed (PNG)")},
              bakeField(&BakeSettings::encoding));
    addChoice({"normals", tr("Normals"), tr("Whether the lighting follows the motion. Normal maps need tangents too.")},
              {tr("Still"), tr("Animated"), tr("With tangents")}, bakeField(&BakeSettings::normals));
    addChoice({"components", tr("Components"),
               tr("For skin and rigid: what is kept of each transform. Automatic is the smallest that loses nothing.")},
              {tr("Automatic"), tr("Rotation only"), tr("Position, rotation"), tr("With uniform scale"),
               tr("With per-axis scale"), tr("Full matrix")},
              bakeField(&BakeSettings::components));
    addNumber(
        {"weights", tr("Weights"), tr("For skin: the most bones that move one vertex. Fewer are faster to draw.")},
        ranges::weights, bakeField(&BakeSettings::weights));
    addNumber({"bones", tr("Fit bones"),
               tr("Fits this many bones to cloth, morphs or any other motion, so that it bakes as a small skin. Check "
                  "the error afterwards.")},
              ranges::bones, bakeField(&BakeSettings::bones), tr("Off"));
    addToggle({"rootMotion", tr("Take out root motion"),
               tr("Keeps the model in place, and exports its travel as a track for the game to apply.")},
              bakeField(&BakeSettings::rootMotion));
    addNumber({"lods", tr("LODs"), tr("Further meshes that share the texture, each with half the triangles.")},
              ranges::lods, bakeField(&BakeSettings::lods));

    addHeading(tr("Frames of every clip"));
    addNumber({"fps", tr("Per second"), tr("How many frames to bake for each second. The speed does not change.")},
              ranges::fps, bakeField(&BakeSettings::fps), tr("As the file"));
    addNumber({"start", tr("Start"), tr("The first source frame, counted from 0.")}, ranges::startFrame,
              rangeField(&FrameRange::start), tr("First"));
    addNumber({"frames", tr("Count"), tr("How many source frames to cover.")}, ranges::frameCount,
              rangeField(&FrameRange::frames), tr("All"));
    addNumber({"step", tr("Step"), tr("Above 1 skips frames, and below 1 adds subframes. The speed does not change.")},
              ranges::step, rangeField(&FrameRange::step), tr("Every frame"));
    addChoice({"loop", tr("At the end"), tr("How a clip plays on past its end.")},
              {tr("Loop"), tr("Hold"), tr("Ping-pong")}, bakeField(&BakeSettings::loop));
    addToggle({"stepped", tr("Stepped"), tr("Jumps from frame to frame, as in stop motion.")},
              bakeField(&BakeSettings::stepped));
}

void BakePanel::addTextureRows()
{
    addHeading(tr("Texture"));
    addText(
        {"size", tr("Size"),
         tr("auto is the smallest power of two, and tight wastes nothing. Or type a size, such as 512x256.")},
        {"auto", "tight", "512x512", "1024x1024", "2048x2048", "4096x4096"},
        [](Project& project) { return project.bake.size.toText(); },
        [](Project& project, const QString& text) {
            const std::optional<TextureSize> size = TextureSize::parse(text);
            if (!size)
                throw Error(fill(tr("\"%1\" is not a size."), text),
                            tr("Type auto, tight, or a size such as 512x256."));
            project.bake.size = *size;
        });
    addNumber({"maxSize", tr("Largest side"), tr("The longest side that your target devices allow.")}, ranges::maxSize,
              bakeField(&BakeSettings::maxSize));
    addNumber({"dataChannel", tr("Data UV set"), tr("The first UV set that the bake may use, counted from 0.")},
              ranges::dataChannel, bakeField(&BakeSettings::dataChannel), tr("First free"));
    addText(
        {"maxError", tr("Largest error"),
         tr("Such as 1mm or 0.1%. The automatic mode then looks for the smallest bake within it; other modes warn "
            "above it.")},
        {"", "0.1%", "1mm"},
        [](Project& project) { return project.bake.maxError ? project.bake.maxError->toText() : QString(); },
        [](Project& project, const QString& text) {
            project.bake.maxError = Tolerance::parse(text);
            if (!project.bake.maxError && !text.isEmpty())
                throw Error(fill(tr("\"%1\" is not a length."), text), tr("Type one such as 1mm or 0.1%."));
        });
}

void BakePanel::addExportRows()
{
    addHeading(tr("Export"));
    const Row engines{"engines", tr("For"),
                      tr("Tick each engine to export for. Several get a folder each. Any engine has only the mesh, "
                         "texture and shader code.")};
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins({});
    for (const QString& label :
         {tr("Any engine"), QString("three.js"), QString("Unity"), QString("Unreal"), QString("Godot")}) {
        const auto engine = static_cast<Engine>(grid->count());
        auto* box = new QCheckBox(label);
        box->setObjectName(nameOf(engine));
        connect(box, &QCheckBox::clicked, this, [=, this](bool on) {
            change(engines, [&](Project& project) { chooseEngine(project.output.engines, engine, on); });
        });
        grid->addWidget(box, grid->count() / 2, grid->count() % 2);
    }
    addRow(engines, boxes, [boxes](Project& project) {
        for (QCheckBox* box : boxes->findChildren<QCheckBox*>())
            box->setChecked(std::ranges::count(project.output.engines, enumNamed<Engine>(box->objectName())) > 0);
    });
    addToggle({"alwaysGlb", tr("GLB for Unity"), tr("Instead of FBX. Unity then needs the glTFast package.")},
              [](Project& project) -> bool& { return project.output.alwaysGlb; });
    addText(
        {"name", tr("Name"), tr("What the exported files are called.")}, {},
        [](Project& project) { return project.assetName(); },
        [](Project& project, const QString& text) { project.name = text; });
    addChoice({"compression", tr("Compression"),
               tr("Of the texture's file. All are lossless, and take the same GPU memory.")},
              {tr("None"), tr("Fast"), tr("Small")},
              [](Project& project) -> Compression& { return project.output.compression; });
    addToggle({"bytesInExr", tr("Always write EXR"), tr("For pipelines that alter PNG files.")},
              [](Project& project) -> bool& { return project.output.bytesInExr; });
}

} // namespace boneless
