#pragma once

#include <QFrame>

namespace boneless {

class Document;
class ExportActions;

/// The engine, the folder, whether the export is up to date, and the button. It shows in every workspace.
class ExportBar : public QFrame {
    Q_OBJECT

public:
    ExportBar(const Document& document, ExportActions& exports);
};

} // namespace boneless
