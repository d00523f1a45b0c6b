// Reads the game's levels that the scene refers to off the UI thread, and again when their files
// change.
#pragma once

#include "document/document.h"
#include "document/worker.h"
#include "scene/level.h"

#include <QTimer>

namespace arcwright::ui {

class GameLevels : public QObject {
    Q_OBJECT

public:
    struct Status {
        std::string error;                 // why it can't be read
        std::vector<std::string> changes;  // what the game last changed
    };

    explicit GameLevels(Document& document);

    Status statusOf(const GameLevel& level) const;
    // Of all the scene's levels: why one can't be read, and what is left out of the others.
    std::vector<std::string> warnings() const;

    void reload(const GameLevel& level) { read(keyOf(level)); }

    bool isBusy() const { return m_reader.isBusy(); }
    QString fileBeingRead() const;
    void cancel();

signals:
    void changed();  // what is being read, or a status
    void reloaded(const QString& news);

private:
    using Key = std::pair<std::string, double>;  // the file, and its scale
    struct Entry {
        Status status{};
        std::shared_ptr<const LevelContents> contents{};  // the last that could be read
        std::shared_ptr<const LevelContents> watched{};   // for its files; of a failed reading too
        std::vector<std::size_t> lastStamps{};
        bool isBeingRead = false;
    };

    static Key keyOf(const GameLevel& level) { return {level.file, level.pixelsPerMetre}; }
    void read(const Key& key);
    void finish(const Key& key, Entry read);
    void lookAtFiles();
    void followScene();

    Document& m_document;
    std::map<Key, Entry> m_entries;
    QTimer m_looking;  // a level has too many files, and missing ones, for a file system watcher
    Worker m_watcher;
    Worker m_reader;
};

}  // namespace arcwright::ui
