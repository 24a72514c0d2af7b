#include "app/editor/bake/socket_panel.h"

#include "app/editor/document/bake_worker.h"
#include "core/mesh/point_tree.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace boneless {

SocketPanel::SocketPanel(Document& document, const BakeWorker& worker)
    : SettingsForm(document), m_worker(worker), m_list(new QListWidget), m_clickTarget(new QComboBox)
{
    const Row sockets{"sockets", tr("Sockets"), {}};
    auto* help =
        new QLabel(tr("A socket lets the game attach a weapon or an effect. Choose a bone, or Ctrl+click the model."));
    help->setWordWrap(true);
    addRow({"socketHelp", {}, {}}, help, [](Project&) {});

    auto* bones = new QComboBox;
    bones->setPlaceholderText(tr("Choose…"));
    bones->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(bones, &QComboBox::textActivated, this,
            [this](const QString& bone) { add({bone, Socket::Kind::Bone, bone}); });
    connect(&worker, &BakeWorker::outcomeChanged, this, [bones, &worker] {
        QStringList names;
        if (worker.outcome().imported.source) {
            for (const Node& node : worker.outcome().imported.source->nodes)
                names << node.name;
        }
        names.removeAll(QString());
        bones->clear();
        bones->addItems(names);
    });
    addRow({"addBoneSocket", tr("Add bone"), tr("Adds a socket that follows a bone or an object.")}, bones,
           [](Project&) {});
    m_clickTarget->addItems({tr("Surface point"), tr("Whole piece")});
    addRow({"clickTarget", tr("Ctrl+click adds"),
            tr("A point's Y axis stands on the surface. A piece is followed by its centre.")},
           m_clickTarget, [](Project&) {});

    addRow({"sockets", {}, tr("Double-click a socket to rename it.")}, m_list, [this](Project& project) {
        const std::vector<Socket>& all = project.bake.sockets;
        while (std::cmp_greater(m_list->count(), all.size()))
            delete m_list->item(0);
        for (int row = 0; std::cmp_less(row, all.size()); ++row) {
            QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            item->setText(all[row].name);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
    });
    connect(m_list, &QListWidget::itemChanged, this, [this, sockets](const QListWidgetItem* item) {
        change(sockets, [&](Project& project) {
            if (item->text().trimmed().isEmpty())
                throw Error(tr("A socket needs a name."));
            project.bake.sockets[m_list->row(item)].name = item->text().trimmed();
        });
    });

    auto* remove = new QPushButton(tr("Remove"));
    connect(remove, &QPushButton::clicked, this, [this, sockets] {
        if (const int row = m_list->currentRow(); row >= 0)
            change(sockets,
                   [row](Project& project) { project.bake.sockets.erase(project.bake.sockets.begin() + row); });
    });
    addRow({"removeSocket", {}, tr("Removes the selected socket.")}, remove, [](Project&) {});
}

void SocketPanel::addSocketAt(const Vec3& point)
{
    if (m_clickTarget->currentIndex() == 0) {
        add({"point", Socket::Kind::Point, {}, 0, point});
        return;
    }
    // A triangle's centre tells apart pieces whose corners touch.
    const Model& model = m_worker.outcome().preview->model();
    const std::vector<Vec3> start = model.poseAt({}).positions;
    std::vector<Vec3> centres;
    std::vector<Index> corners;
    model.bound().mesh.forEachTriangle([&](Index a, Index b, Index c) {
        centres.push_back((start[a] + start[b] + start[c]) / 3.0F);
        corners.push_back(a);
    });
    const auto piece = static_cast<int>(model.islands().groupOf[corners[PointTree(centres).nearest(point)]]);
    add({fill("piece %1", piece), Socket::Kind::Piece, {}, piece});
}

void SocketPanel::add(Socket socket)
{
    change({"sockets", tr("Sockets"), {}}, [&](Project& project) {
        QSet<QString> names;
        for (const Socket& other : project.bake.sockets)
            names.insert(other.name);
        socket.name = claimUniqueName(socket.name, names);
        project.bake.sockets.push_back(socket);
    });
}

} // namespace boneless
