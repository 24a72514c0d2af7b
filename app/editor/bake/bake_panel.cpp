#include "app/editor/bake/bake_panel.h"

#include "app/editor/compare/budget_plot.h"

#include <QSlider>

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

} // namespace

BakePanel::BakePanel(Document& document, const BakeWorker& worker, const Analyst& analyst) : SettingsForm(document)
{
    addBudgetRows(analyst, worker);
    addMotionRows();
    addTextureRows();
    addFileRows();
}

void BakePanel::addBudgetRows(const Analyst& analyst, const BakeWorker& worker)
{
    addChoice(
        {"mode", tr("Mode"),
         tr("What the texture stores. Skin and rigid store bones or pieces, and are small. Absolute and relative store "
            "every vertex. Fluid plays a mesh whose faces change, and sprites play particles.")},
        {tr("Automatic"), tr("Absolute positions"), tr("Relative offsets"), tr("Skin (bones)"), tr("Rigid (pieces)"),
         tr("Parts alone"), tr("Keep the skeleton"), tr("Fluid"), tr("Sprites")},
        bakeField(&BakeSettings::mode));
    addText(
        {"maxError", tr("Largest error"),
         tr("Such as 1mm or 0.1%. The automatic mode makes the smallest bake within it, or else within 0.1% of the "
            "model's size. Other modes warn above it.")},
        {"", "0.1%", "1mm"},
        [](Project& project) { return project.bake.maxError ? project.bake.maxError->toText() : QString(); },
        [](Project& project, const QString& text) {
            project.bake.maxError = Tolerance::parse(text);
            if (!project.bake.maxError && !text.isEmpty())
                throw Error(fill(tr("\"%1\" is not a length."), text), tr("Type one such as 1mm or 0.1%."));
        });
    findChild<QComboBox*>("maxError")->lineEdit()->setPlaceholderText(defaultTolerance.toText());
    const Row budget{
        "budget", tr("Largest error"),
        tr("Left is more exact, and right is smaller. The automatic mode finds the cheapest bake for it.")};
    const auto choose = [this, budget](const Tolerance& chosen) {
        change(budget, [&](Project& project) {
            project.bake.mode = Mode::Auto;
            project.bake.maxError = chosen;
        });
    };
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, sliderBudgets.size() - 1);
    slider->setPageStep(1);
    slider->setTracking(false);
    connect(slider, &QSlider::valueChanged, this, [choose](int stop) { choose(sliderBudgets[stop]); });
    addRow({budget.id, {}, budget.tip}, slider, [slider, &worker](Project& project) {
        const double size = worker.outcome().preview ? worker.outcome().preview->model().size() : 1;
        const double wanted = project.bake.budgetFor(size);
        const auto gap = [&](const Tolerance& stop) {
            return std::abs(std::log(stop.metres(size) / std::max(wanted, 1e-12)));
        };
        slider->setValue(static_cast<int>(std::ranges::min_element(sliderBudgets, {}, gap) - sliderBudgets.begin()));
    });
    auto* plot = new BudgetPlot(analyst, worker);
    connect(plot, &BudgetPlot::budgetChosen, this, choose);
    addRow({"budgetPlot", {}, tr("Size against error. Click a point to take it; the ring is the present bake.")}, plot,
           [](Project&) {});
    plot->setFocusProxy(slider);
    connect(&worker, &BakeWorker::outcomeChanged, this, &SettingsForm::refresh);
}

void BakePanel::addMotionRows()
{
    addFold(tr("What is stored"));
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
    addChoice(
        {"corrections", tr("Corrections"), tr("For skin: also store the vertices that morphs move, such as a face's.")},
        {tr("Automatic"), tr("Off"), tr("On")}, bakeField(&BakeSettings::corrections));

    addFold(tr("For the game"));
    addToggle({"rootMotion", tr("Take out root motion"),
               tr("Keeps the model in place, and exports its travel as a track for the game to apply.")},
              bakeField(&BakeSettings::rootMotion));
    addToggle({"rootTurn", tr("Take out the root's turn too"),
               tr("Also keeps the model facing one way, and exports its turn.")},
              bakeField(&BakeSettings::rootTurn));
    addToggle({"capsules", tr("Hit capsules"), tr("Fits capsules to the bones, which a game can shoot rays at.")},
              bakeField(&BakeSettings::capsules));
    addList(
        {"lods", tr("LODs"), tr("Further meshes that share the texture, each with half the triangles.")},
        [](Project& project) {
            QStringList counts{tr("Down to a proxy"), tr("None")};
            for (int count = 1; count <= ranges::lods.most; ++count)
                counts << toText(count);
            return std::pair(counts, project.bake.lods - lodsDownToProxy);
        },
        [](Project& project, int index) { project.bake.lods = index + lodsDownToProxy; });

    addFold(tr("Frames of every clip"));
    addNumber({"fps", tr("Per second"), tr("How many frames to bake for each second. The speed does not change.")},
              ranges::fps, bakeField(&BakeSettings::fps), tr("As the file"));
    addNumber({"start", tr("Start"), tr("The first source frame, counted from 0.")}, ranges::startFrame,
              rangeField(&FrameRange::start), tr("First"));
    addNumber({"frames", tr("Count"), tr("How many source frames to cover.")}, ranges::frameCount,
              rangeField(&FrameRange::frames), tr("All"));
    addNumber({"step", tr("Step"), tr("Above 1 skips frames, and below 1 adds subframes. The speed does not change.")},
              ranges::step, rangeField(&FrameRange::step), tr("Every frame"));
    addChoice({"loop", tr("At the end"), tr("How a clip plays on past its end.")},
              {tr("Loop"), tr("Hold"), tr("Ping-pong"), tr("Loop if its ends meet")}, bakeField(&BakeSettings::loop));
    addToggle({"stepped", tr("Stepped"), tr("Jumps from frame to frame, as in stop motion.")},
              bakeField(&BakeSettings::stepped));
}

void BakePanel::addTextureRows()
{
    addFold(tr("Texture"));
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
    addNumber({"maxReads", tr("Texel reads"),
               tr("The most texture reads that one vertex may take. Fewer are faster to draw.")},
              ranges::maxReads, bakeField(&BakeSettings::maxReads), tr("Any number"));
    const Row mobile{"mobile", tr("Suit Mobile"),
                     tr("Sets limits for phones and stand-alone headsets: 20 texel reads, and 2048 texels a side.")};
    addRow({mobile.id, {}, mobile.tip},
           newButton(mobile, [this, mobile] { change(mobile, [](Project& project) { project.bake.suitMobile(); }); }),
           [](Project&) {});
}

void BakePanel::addFileRows()
{
    addFold(tr("Files"));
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
