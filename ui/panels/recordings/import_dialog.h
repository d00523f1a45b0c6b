// Shows a CSV file's first rows with the guess at what they mean, and takes corrections.
#pragma once

#include "formats/csv/csv_layout.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableWidget;

namespace arcwright {
class Draft;
}

namespace arcwright::ui {

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& fileName, CsvTable table, const ImportOptions& options,
                 QWidget* parent);

    // With every guess made a choice.
    const ImportOptions& options() const { return m_layout.settled; }

private:
    QTableWidget* makeTable();
    QTableWidget* makeReading();
    QLayout* makeChoices();
    void chooseRole(std::size_t column, int entry);
    void refresh();
    void showReading(Draft& draft);

    Recording m_chosen;  // only its options count; the parameters describe them as part of it
    CsvLayout m_layout;
    QTableWidget* m_cells = nullptr;
    QTableWidget* m_reading = nullptr;
    std::vector<QComboBox*> m_roles;
    std::vector<std::function<void()>> m_refreshers;
    QLabel* m_verdict;
    QPushButton* m_accept = nullptr;
};

}  // namespace arcwright::ui
