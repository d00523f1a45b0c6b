// An export's files, what will become of each, and the text of the chosen one.
#pragma once

#include "exchange/export/export_folder.h"

#include <QSplitter>

class QPlainTextEdit;
class QTreeWidget;

namespace arcwright::ui {

class FilePreview : public QSplitter {
    Q_OBJECT

public:
    FilePreview();

    void showFiles(const FolderUpdate& update, std::span<const FileState> states);

private:
    QTreeWidget* m_list;
    QPlainTextEdit* m_text;
};

}  // namespace arcwright::ui
