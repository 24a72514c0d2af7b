#include "app/editor/shell/welcome_page.h"

#include "app/editor/shell/file_places.h"
#include "app/editor/widgets/theme.h"
#include "core/base/text.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace boneless {
namespace {

constexpr QSize pictureSize(168, 120);

QLabel* newHeading(const QString& text, double scale)
{
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace

WelcomePage::WelcomePage()
{
    setObjectName("welcome");
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignCenter);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(32);
    grid->setVerticalSpacing(10);
    grid->addWidget(newHeading("Boneless", 2.6), 0, 0, 1, 2);
    grid->addWidget(new QLabel(tr("Move props, crowds and effects in the vertex shader, with no skeleton to pay for.")),
                    1, 0, 1, 2);
    grid->setRowMinimumHeight(2, 14);
    grid->addWidget(newHeading(tr("Your model"), 1.2), 3, 0);
    grid->addLayout(createRecents(), 4, 0);
    grid->addWidget(newHeading(tr("Samples"), 1.2), 3, 1);
    grid->addLayout(createSamples(), 4, 1);
    setWidget(page);
}

QWidget* WelcomePage::createDropTarget()
{
    auto* target = new QToolButton;
    target->setObjectName("dropTarget");
    target->setText(tr("Drop a model here, or click to open one"));
    target->setToolTip(tr("glTF, FBX, OBJ, Alembic, USD, Collada, Blender, or a Boneless project."));
    target->setIcon(iconNamed("drop"));
    target->setIconSize({44, 44});
    target->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    target->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    target->setStyleSheet("QToolButton { border: 2px dashed #6c717a; border-radius: 8px; padding: 42px 14px }"
                          "QToolButton:hover, QToolButton:focus { border-color: palette(highlight) }");
    connect(target, &QToolButton::clicked, this, [this] { Q_EMIT openRequested({}); });
    return target;
}

QLayout* WelcomePage::createRecents()
{
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(createDropTarget());
    column->addSpacing(12);
    if (!recentFiles().isEmpty())
        column->addWidget(newHeading(tr("Recent"), 1.2));
    for (const QString& file : recentFiles()) {
        auto* button = new QToolButton;
        button->setObjectName("recent");
        button->setText(fontMetrics().elidedText(QFileInfo(file).fileName(), Qt::ElideMiddle, 260).replace(u'&', "&&"));
        button->setToolTip("<p>" + QDir::toNativeSeparators(file).toHtmlEscaped());
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, [this, file] { Q_EMIT openRequested(file); });
        column->addWidget(button);
    }
    column->addStretch();
    return column;
}

QLayout* WelcomePage::createSamples()
{
    constexpr int columns = 5;
    const std::vector<std::array<QString, 3>> samples{
        {"axolotl", tr("Axolotl"), tr("A rigged character, baked for a crowd.")},
        {"banner", tr("Banner"), tr("A cloth simulation, baked vertex by vertex.")},
        {"collapse", tr("Collapse"), tr("A destruction, baked as solid pieces.")},
        {"splash", tr("Splash"), tr("A liquid, with new triangles in every frame.")},
        {"sparks", tr("Sparks"), tr("Particles, played as sprites.")},
        {"outfit", tr("Outfit"), tr("Clothing that hides the skin beneath it.")},
        {"pistol", tr("Pistol"), tr("A still prop whose parts the game moves.")},
        {"arm", tr("Arm"), tr("Soft masks inside each other, on a hundred varied instances.")},
        {"tree", tr("Tree"), tr("Wind, with a pivot for every leaf.")}};
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (const auto& [name, title, tip] : samples) {
        const QString stem = QDir(samplesFolder()).filePath(name);
        auto* button = new QToolButton;
        button->setObjectName("sample " + name);
        button->setText(title);
        button->setToolTip(tip);
        button->setIcon(QIcon(stem + ".png"));
        button->setIconSize(pictureSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, [this, stem] { Q_EMIT openRequested(stem + ".boneless"); });
        grid->addWidget(button, grid->count() / columns, grid->count() % columns, Qt::AlignTop);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return grid;
}

} // namespace boneless
