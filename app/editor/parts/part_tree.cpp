#include "app/editor/parts/part_tree.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/theme.h"
#include "core/parts/rig_edits.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMenu>
#include <QShortcut>
#include <QTreeWidget>

namespace boneless {
namespace {

enum PartColumn : std::uint8_t { NameColumn, FacesColumn, LockColumn };

int idOf(const QTreeWidgetItem* item)
{
    return item != nullptr ? item->data(0, Qt::UserRole).toInt() : 0;
}

/// A drop only asks for the change; the tree follows the project.
class ReparentingTree : public QTreeWidget {
public:
    explicit ReparentingTree(PaintSession& session) : m_session(session) { setDragDropMode(DragDrop); }

protected:
    void dropEvent(QDropEvent* event) override
    {
        const QTreeWidgetItem* target = itemAt(event->position().toPoint());
        const int parent = idOf(target != nullptr && dropIndicatorPosition() != OnItem ? target->parent() : target);
        const auto reparent = [this, parent, id = idOf(currentItem())] {
            m_session.edit(PartTree::tr("Change Parent"),
                           [&](Project& project, const Canvas&) { project.rig.find(id)->parent = parent; });
        };
        if (event->source() == this)
            QMetaObject::invokeMethod(this, reparent, Qt::QueuedConnection);
        event->ignore();
        setState(NoState);
    }

private:
    PaintSession& m_session;
};

} // namespace

PartTree::PartTree(PaintSession& session)
    : m_session(session), m_tree(new ReparentingTree(session)), m_padlocks{iconNamed("unlocked"), iconNamed("locked")}
{
    m_tree->setObjectName("parts");
    m_tree->setHeaderLabels({tr("Part"), tr("Faces"), {}});
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(24);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == NameColumn)
            m_tree->editItem(item);
    });
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int column) {
        if (column == LockColumn)
            m_session.edit(tr("Lock or Unlock Part"), [id = idOf(item)](Project& project, const Canvas&) {
                project.rig.find(id)->isLocked ^= true;
            });
    });
    m_tree->setIndentation(14);
    m_tree->setFocusPolicy(Qt::TabFocus);
    m_tree->setToolTip(tr("Double-click to rename. Drag a part onto another to make it follow that one. Untick to "
                          "hide. The padlock guards a part's masks and pivot."));
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(4, 4, 4, 4);
    rows->addWidget(m_tree);
    QPushButton* convert =
        newButton({"convertToParts", tr("Convert to Parts"),
                   tr("Turn the model's joints into parts, its weights into masks, and its ticked clips into curves.")},
                  [this] {
                      m_session.edit(tr("Convert to Parts"),
                                     [](Project& project, const Canvas&) { project.bake.mode = Mode::Parts; });
                  });
    connect(&session, &PaintSession::changed, convert, [this, convert] {
        const Canvas* canvas = m_session.canvas();
        convert->setVisible(canvas != nullptr && m_session.project().rig.parts.empty() &&
                            !traitsOf(m_session.project().bake.mode).playsPartClips &&
                            !canvas->model().source().clips.empty() && !canvas->model().kinds().caches);
    });
    rows->addWidget(convert);
    rows->addWidget(createButtons());

    connect(&session, &PaintSession::changed, this, &PartTree::refresh);
    connect(m_tree, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { m_session.set(&PaintState::part, idOf(item)); });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        const int id = idOf(item);
        if (const QString name = item->text(0).trimmed(); name != m_session.project().rig.find(id)->name)
            m_session.edit(tr("Rename Part"),
                           [&](Project& project, const Canvas&) { renamePart(project.rig, id, name); });
        else if (item->checkState(0) == Qt::Checked)
            m_session.set([id](PaintState& state) { state.hiddenParts.erase(id); });
        else
            m_session.set([id](PaintState& state) { state.hiddenParts.insert(id); });
    });
}

QWidget* PartTree::createButtons()
{
    QPushButton* many =
        newButton({"addParts", tr("Split"), tr("Make many parts at once, of all that is in no part yet.")}, nullptr);
    many->setMenu(new QMenu(many));
    const QStringList labels{tr("One Part per Island"), tr("One Part per Object"), tr("One Part per Material"),
                             tr("One Part per Alpha Id")};
    for (int each = 0; each < labels.size(); ++each) {
        many->menu()->addAction(labels[each], this, [this, each, label = labels[each]] {
            m_session.edit(label, [each](Project& project, const Canvas& canvas) {
                addParts(project.rig, canvas, static_cast<PartPer>(each));
            });
        });
    }
    many->setMinimumWidth(many->minimumWidth() + 14);
    QPushButton* add = newButton({"addPart", tr("Add"), tr("Add a part (N). Then click the model to give it faces.")},
                                 [this] { m_session.addPart(0); });
    QPushButton* addChild =
        newButton({"addChildPart", tr("Child"), tr("Add a part that follows the selected one (Shift+N).")},
                  [this] { m_session.addPart(m_session.state().part); });
    // A button's own shortcut clicks it only after an animation, by when the next stroke may have begun.
    connect(new QShortcut(Qt::Key_N, add), &QShortcut::activated, add, &QPushButton::click);
    connect(new QShortcut(Qt::SHIFT | Qt::Key_N, addChild), &QShortcut::activated, addChild, &QPushButton::click);
    QPushButton* duplicate =
        newButton({"duplicatePart", tr("Duplicate"),
                   tr("Add a part with the selected one's motions and pivot. Then give it faces.")},
                  [this] {
                      int copy = m_session.state().part;
                      if (m_session.part() != nullptr)
                          m_session.edit(tr("Duplicate Part"), [&](Project& project, const Canvas&) {
                              copy = duplicatePart(project.rig, copy);
                          });
                      m_session.set(&PaintState::part, copy);
                  });
    return rowOf({add, addChild, duplicate, many,
                  newButton({"removePart", tr("Remove"), tr("Remove the selected part. Its children stay.")}, [this] {
                      if (m_session.part() != nullptr)
                          m_session.edit(tr("Remove Part"), [this](Project& project, const Canvas&) {
                              removePartAndParameter(project.rig, m_session.state().part);
                          });
                  })});
}

/// A part without faces of its own counts those that its weights touch.
void PartTree::countFaces()
{
    const Canvas& canvas = *m_session.canvas();
    const Rig& rig = m_session.project().rig;
    std::vector<Mask> weights;
    std::ranges::transform(rig.parts, std::back_inserter(weights), &Part::weights);
    if (std::exchange(m_counted, {rig.faceParts, weights}) == std::pair(rig.faceParts, weights))
        return;
    m_faceCounts.clear();
    for (const Index face : canvas.polygons().firstMembers)
        ++m_faceCounts[labelAt(rig.faceParts, face)];
    for (const Part& part : rig.parts) {
        if (m_faceCounts[part.id] == 0 && part.weights)
            m_faceCounts[part.id] = std::ranges::count_if(canvas.polygons().firstMembers, [&](Index face) {
                return std::ranges::any_of(canvas.faces()[face],
                                           [&](Index point) { return (*part.weights)[point] > 0; });
            });
    }
}

void PartTree::refresh()
{

    if (m_session.canvas() != nullptr)
        countFaces();
    const QSignalBlocker blocker(m_tree);
    const Rig& rig = m_session.project().rig;
    setEnabled(m_session.canvas() != nullptr);
    std::vector<std::pair<int, int>> shape;
    shape.reserve(rig.parts.size());
    for (const Part& part : rig.parts)
        shape.emplace_back(part.id, part.parent);
    if (shape != std::exchange(m_shape, shape)) {
        m_tree->clear();
        std::map<int, QTreeWidgetItem*> items{{0, m_tree->invisibleRootItem()}};
        for (const Part& part : rig.parts) {
            QTreeWidgetItem* item = items[part.id] = new QTreeWidgetItem;
            item->setData(0, Qt::UserRole, part.id);
            item->setIcon(0, colorChip(labelColor(part.id)));
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
        for (const Part& part : rig.parts)
            items[part.parent]->addChild(items[part.id]);
        m_tree->expandAll();
    }
    for (QTreeWidgetItemIterator item(m_tree); *item != nullptr; ++item) {
        const int id = idOf(*item);
        (*item)->setText(0, rig.find(id)->name);
        (*item)->setText(FacesColumn, toText(m_faceCounts[id]));
        (*item)->setTextAlignment(FacesColumn, Qt::AlignRight | Qt::AlignVCenter);
        (*item)->setIcon(LockColumn, m_padlocks[rig.find(id)->isLocked ? 1 : 0]);
        (*item)->setCheckState(0, m_session.state().hiddenParts.contains(id) ? Qt::Unchecked : Qt::Checked);
        if (id == m_session.state().part && m_tree->currentItem() != *item)
            m_tree->setCurrentItem(*item);
    }
}

} // namespace boneless
