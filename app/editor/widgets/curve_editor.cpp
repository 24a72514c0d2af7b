#include "app/editor/widgets/curve_editor.h"

#include "core/project/options.h"

#include <QDoubleSpinBox>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QWidgetAction>

namespace boneless {
namespace {

/// A round number that cuts `span` into about that many steps.
double stepFor(double span, double steps)
{
    const double decade = std::pow(10.0, std::floor(std::log10(span / steps)));
    const double multiple = span / steps / decade;
    return decade * (multiple < 2 ? 2 : std::ceil(multiple / 5) * 5);
}

} // namespace

CurveEditor::CurveEditor(Across across) : m_across(across)
{
    setMinimumHeight(130);
}

void CurveEditor::setKeys(const std::vector<CurveKey>& keys)
{
    if (m_beforeDrag)
        return;
    if (keys.size() < m_keys.size())
        m_selected.reset();
    m_keys = keys;
    float least = 0;
    float most = 1;
    for (const CurveKey& key : keys) {
        least = std::min(least, key.value);
        most = std::max(most, key.value);
    }
    const double room = 0.15 * (most - least);
    m_range =
        QRectF(0, least - room, 1.1 * std::max(keys.empty() ? 1 : keys.back().seconds, 0.01F), most - least + 2 * room);
    update();
}

QPointF CurveEditor::pixelOf(const CurveKey& key) const
{
    return {plot().left() + key.seconds / m_range.width() * plot().width(),
            plot().bottom() - (key.value - m_range.top()) / m_range.height() * plot().height()};
}

CurveKey CurveEditor::keyAt(const QPointF& pixel) const
{
    const auto rounded = [](double number, double span) {
        return static_cast<float>(std::round(number / stepFor(span, 200)) * stepFor(span, 200));
    };
    return {std::max(0.0F, rounded((pixel.x() - plot().left()) / plot().width() * m_range.width(), m_range.width())),
            rounded(m_range.top() + (plot().bottom() - pixel.y()) / plot().height() * m_range.height(),
                    2 * m_range.height())};
}

std::optional<std::size_t> CurveEditor::keyNear(const QPointF& pixel) const
{
    const auto gapTo = [&](const CurveKey& key) { return QLineF(pixelOf(key), pixel).length(); };
    const auto nearest = std::ranges::min_element(m_keys, {}, gapTo);
    return nearest != m_keys.end() && gapTo(*nearest) < 9 ? std::optional<std::size_t>(nearest - m_keys.begin())
                                                          : std::nullopt;
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_range.isEmpty())
        return;
    painter.setFont(QFont(font().family(), font().pointSize() - 2));
    const auto rule = [&](const QLineF& line, const QPointF& label, double number) {
        painter.setPen(palette().window().color().lighter(number == 0 ? 220 : 125));
        painter.drawLine(line);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(label, label), Qt::AlignCenter | Qt::TextDontClip, toText(number));
    };
    const double across = stepFor(m_range.width(), 6);
    for (int step = 0; step * across <= m_range.width(); ++step) {
        const double x = pixelOf({static_cast<float>(step * across)}).x();
        rule({x, plot().top(), x, plot().bottom()}, {x, (plot().bottom() + height()) / 2}, step * across);
    }
    const double up = stepFor(m_range.height(), 4);
    for (auto step = static_cast<int>(std::ceil(m_range.top() / up)); step * up <= m_range.bottom(); ++step) {
        const double y = pixelOf({0, static_cast<float>(step * up)}).y();
        rule({plot().left(), y, plot().right(), y}, {16, y}, step * up);
    }

    QPolygonF path;
    for (int x = 0; x <= plot().width(); ++x) {
        const auto seconds = static_cast<float>(x / plot().width() * m_range.width());
        path << pixelOf({seconds, curveValue(m_keys, seconds)});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawPolyline(path);
    painter.setPen(palette().text().color());
    for (std::size_t index = 0; index < m_keys.size(); ++index) {
        painter.setBrush(index == m_selected ? QColor(250, 210, 70) : palette().base().color());
        painter.drawEllipse(pixelOf(m_keys[index]), 4, 4);
    }
    if (m_across == Across::Radius)
        painter.drawText(plot(), Qt::AlignTop | Qt::AlignRight, tr("From the middle to the rim"));
    else if (m_selected)
        painter.drawText(plot(), Qt::AlignTop | Qt::AlignRight,
                         fill(tr("%1 at %2 s"), m_keys[*m_selected].value, m_keys[*m_selected].seconds));
}

/// A key stays between its neighbours.
void CurveEditor::moveKey(std::size_t index, float seconds, float value)
{
    const float earliest = index == 0 ? 0 : m_keys[index - 1].seconds;
    const float latest =
        index + 1 == m_keys.size() ? static_cast<float>(ranges::keyTime.most) : m_keys[index + 1].seconds;
    m_keys[index].seconds = std::clamp(seconds, earliest, latest);
    m_keys[index].value = value;
    update();
}

void CurveEditor::report()
{
    Q_EMIT keysEdited(std::vector(m_keys));
}

void CurveEditor::removeSelected()
{
    if (!m_selected || m_keys.size() <= 2)
        return;
    m_keys.erase(m_keys.begin() + *m_selected);
    m_selected.reset();
    report();
}

void CurveEditor::mousePressEvent(QMouseEvent* event)
{
    m_selected = keyNear(event->position());
    if (m_selected && event->button() == Qt::LeftButton)
        m_beforeDrag = m_keys;
    update();
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (m_beforeDrag && m_selected)
        moveKey(*m_selected, keyAt(event->position()).seconds, keyAt(event->position()).value);
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_beforeDrag, std::nullopt))
        report();
}

void CurveEditor::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (keyNear(event->position()))
        return;
    const CurveKey key = keyAt(event->position());
    const auto added = m_keys.insert(std::ranges::upper_bound(m_keys, key.seconds, {}, &CurveKey::seconds), key);
    m_selected = added - m_keys.begin();
    report();
}

void CurveEditor::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_selected)
        return;
    const std::size_t index = *m_selected;
    QMenu menu;
    const auto addBox = [&](const QString& prefix, float number) {
        auto* box = new QDoubleSpinBox;
        box->setDecimals(3);
        box->setRange(-1e4, 1e4);
        box->setPrefix(prefix);
        box->setValue(number);
        auto* action = new QWidgetAction(&menu);
        action->setDefaultWidget(box);
        menu.addAction(action);
        return box;
    };
    const QDoubleSpinBox* seconds = addBox(tr("Time "), m_keys[index].seconds);
    const QDoubleSpinBox* value = addBox(tr("Value "), m_keys[index].value);
    for (const QDoubleSpinBox* box : {seconds, value})
        connect(box, &QDoubleSpinBox::valueChanged, this, [=, this] {
            moveKey(index, static_cast<float>(seconds->value()), static_cast<float>(value->value()));
        });
    const QStringList easings{tr("Smooth"), tr("Linear"), tr("Hold")};
    for (int easing = 0; easing < easings.size(); ++easing) {
        QAction* action =
            menu.addAction(easings[easing], this, [=, this] { m_keys[index].easing = static_cast<Easing>(easing); });
        action->setCheckable(true);
        action->setChecked(m_keys[index].easing == static_cast<Easing>(easing));
    }
    const QAction* remove = menu.addAction(tr("Delete Key"));
    m_beforeDrag = m_keys;
    const bool removes = menu.exec(event->globalPos()) == remove;
    m_beforeDrag.reset();
    if (removes)
        removeSelected();
    else
        report();
}

/// During a drag Esc is for the drag, and not for the window's Cancel.
bool CurveEditor::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !m_beforeDrag ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    event->accept();
    return true;
}

void CurveEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_beforeDrag)
        setKeys(std::exchange(m_beforeDrag, std::nullopt).value_or(m_keys));
    else if (event->key() == Qt::Key_Delete && !m_beforeDrag)
        removeSelected();
    else
        event->ignore();
}

} // namespace boneless
