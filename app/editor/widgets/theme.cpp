#include "app/editor/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace boneless {
namespace {

/// Fusion outlines a tick box in a darker shade of the window, which on a dark window cannot be seen.
class DarkStyle : public QProxyStyle {
public:
    DarkStyle() : QProxyStyle("Fusion") {}

    /// Narrow tabs let four panels share a side in every language.
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_TabBarTabHSpace ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
            painter->save();
            painter->setPen(option->palette.placeholderText().color());
            painter->setBrush(Qt::NoBrush);
            painter->setRenderHint(QPainter::Antialiasing);
            const double roundness = element == PE_IndicatorCheckBox ? 0 : 100;
            painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), roundness, roundness,
                                     Qt::RelativeSize);
            painter->restore();
        }
    }
};

} // namespace

/// Drawn here at each size, so that Qt's SVG plugin need not be installed.
QIcon iconNamed(const QString& name)
{
#ifdef QT_SVG_LIB
    QSvgRenderer drawing(":/resources/icons/" + name + ".svg");
#else
    const QImage drawing(":/resources/icons/" + name + ".png");
#endif
    QIcon icon;
    for (const int side : {16, 20, 24, 32, 40, 48, 96}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
#ifdef QT_SVG_LIB
        drawing.render(&painter);
#else
        painter.drawImage(0, 0, drawing.scaledToWidth(side, Qt::SmoothTransformation));
#endif
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

void applyTheme()
{
    const QColor text(226, 228, 232);
    const QColor dimText(128, 133, 141);
    QPalette palette(QColor(58, 61, 67), QColor(40, 42, 47));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dimText);
    }
    palette.setColor(QPalette::Base, QColor(28, 30, 34));
    palette.setColor(QPalette::ToolTipBase, QColor(20, 21, 24));
    palette.setColor(QPalette::PlaceholderText, dimText);
    palette.setColor(QPalette::Highlight, QColor(64, 132, 214));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(125, 180, 250));
    QApplication::setStyle(new DarkStyle);
    QApplication::setPalette(palette);
}

} // namespace boneless
