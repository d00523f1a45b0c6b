// Two lists to pick from: a game's levels, and its projectiles.
#pragma once

#include "exchange/import/project_survey.h"
#include "scene/level.h"

#include <QWidget>

class QTreeWidget;

namespace arcwright::ui {

class ProjectChooser : public QWidget {
    Q_OBJECT

public:
    // It starts on `level` and no projectile, or without one on the likeliest of each.
    ProjectChooser(const ProjectSurvey& survey, const QString& level);

    // Each is empty for none. A projectile is a file, or the path of an object in the level.
    QString level() const;
    QString projectile() const;

    // Offers these too, in place of the last level's.
    void showBodiesOf(const LevelContents* level);

signals:
    void changed();

private:
    QTreeWidget* m_levels;
    QTreeWidget* m_projectiles;
};

}  // namespace arcwright::ui
