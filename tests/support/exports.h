// Folders to export to, and projects to import from.
#pragma once

#include "exchange/import/import.h"

#include <QTemporaryDir>

namespace arcwright::test {

class Folder {
public:
    QString path(const QString& name = ".") const {
        return QDir::cleanPath(m_folder.filePath(name));
    }
    // Makes the folders on the way, and returns the path.
    QString write(const QString& name, std::string_view text) const;
    std::string read(const QString& name) const;
    // Hidden ones too, at any depth.
    QStringList files() const;

private:
    QTemporaryDir m_folder;
};

ExportPlan exportTo(const Scene& scene, const ExportOptions& options);

// Runs a program to its end, and returns what it printed. It throws unless the status is 0.
QString outputOf(const QString& program, const QStringList& arguments, const QString& input = {});

// In ../shared/exports/samples. Empty without ARCWRIGHT_SHARED.
QString samplePath(const QString& name);

// A project at 120 Hz with a damped bullet, much like the sample. Returns the scene's path.
QString writeGodotBullet(const Folder& folder);

// Every parameter that an export can hold has a value of its own.
Body elaborateBody();
Aircraft elaborateAircraft();

Scene example(const QString& name);

}  // namespace arcwright::test
