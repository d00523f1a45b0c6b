// The scene as a list: the world, then what moves, then its obstacles.
#pragma once

#include "document/document.h"

#include <QAbstractTableModel>
#include <QColor>

namespace arcwright::ui {

class OutlinerModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { nameColumn, eyeColumn };

    explicit OutlinerModel(Document& document);

    // Empty for the world.
    const std::string& nameAt(int row) const {
        return m_rows.at(static_cast<std::size_t>(row)).name;
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        std::string name;
        QString icon;
        QColor color;
        bool hidden = false;

        bool operator==(const Row&) const = default;
    };

    void refresh();

    Document& m_document;
    std::vector<Row> m_rows;
};

}  // namespace arcwright::ui
