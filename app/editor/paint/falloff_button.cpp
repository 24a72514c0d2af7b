#include "app/editor/paint/falloff_button.h"

#include "app/editor/widgets/curve_editor.h"

#include <QMenu>
#include <QPainter>
#include <QWidgetAction>

namespace boneless {
namespace {

/// As Brush::profile has it.
std::vector<float> profileOf(std::span<const CurveKey> keys)
{
    constexpr int steps = 64;
    std::vector<float> profile;
    for (int step = steps; step >= 0; --step)
        profile.push_back(
            std::clamp(curveValue(keys, keys.back().seconds * static_cast<float>(step) / steps), 0.0F, 1.0F));
    return profile;
}

QIcon pictureOfProfile(std::span<const float> profile)
{
    constexpr double side = 48;
    QPolygonF outline{{0, side}};
    for (std::size_t step = 0; step < profile.size(); ++step)
        outline << QPointF(side * static_cast<double>(step) / static_cast<double>(profile.size() - 1),
                           side - 0.8 * side * profile[profile.size() - 1 - step]);
    outline << QPointF(side, side);
    QPixmap picture(static_cast<int>(side), static_cast<int>(side));
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(95, 168, 245));
    painter.drawPolygon(outline);
    return picture;
}

} // namespace

FalloffButton::FalloffButton(PaintSession& session)
    : m_session(session), m_editor(new CurveEditor(CurveEditor::Across::Radius))
{
    const std::vector<std::pair<QString, std::vector<CurveKey>>> usual{
        {tr("Smooth"), {{0, 1}, {1, 0}}},
        {tr("Round"), {{0, 1}, {0.7F, 0.71F}, {0.93F, 0.37F, Easing::Linear}, {1, 0}}},
        {tr("Straight"), {{0, 1, Easing::Linear}, {1, 0}}},
        {tr("Sharp"), {{0, 1, Easing::Linear}, {0.15F, 0.72F}, {0.5F, 0.25F}, {1, 0}}}};
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    for (const auto& [name, keys] : usual)
        menu()->addAction(pictureOfProfile(profileOf(keys)), name, this, [this, chosen = keys] { take(chosen); });
    auto* editing = new QWidgetAction(this);
    m_editor->setObjectName("falloffEditor");
    m_editor->setToolTip(tr("Drag the keys. Double-click to add one."));
    m_editor->setMinimumWidth(240);
    editing->setDefaultWidget(m_editor);
    menu()->addAction(editing);
    connect(m_editor, &CurveEditor::keysEdited, this, &FalloffButton::take);
    take(usual.front().second);
}

void FalloffButton::take(const std::vector<CurveKey>& keys)
{
    if (keys.empty())
        return;
    m_editor->setKeys(keys);
    setIcon(pictureOfProfile(profileOf(keys)));
    m_session.set([&](PaintState& state) { state.brush.profile = profileOf(keys); });
}

} // namespace boneless
