#include "document/files/game_levels.h"

#include "exchange/levels/level_file.h"

#include <QFileInfo>

namespace arcwright::ui {

GameLevels::GameLevels(Document& document) : m_document(document) {
    connect(&document, &Document::wasReset, this, [this] {
        m_reader.cancel();
        m_entries.clear();
    });
    connect(&document, &Document::sceneChanged, this, &GameLevels::followScene);
    m_looking.setInterval(400);
    connect(&m_looking, &QTimer::timeout, this, &GameLevels::lookAtFiles);
}

GameLevels::Status GameLevels::statusOf(const GameLevel& level) const {
    const auto entry = m_entries.find(keyOf(level));
    return entry == m_entries.end() ? Status{} : entry->second.status;
}

std::vector<std::string> GameLevels::warnings() const {
    std::vector<std::string> warnings;
    for (const GameLevel& level : m_document.scene().levels) {
        if (const std::string error = statusOf(level).error; !error.empty())
            warnings.push_back(error);
        if (!level.contents) continue;
        for (const std::string& warning : level.contents->warnings)
            warnings.push_back(level.name + ": " + warning);
    }
    return warnings;
}

QString GameLevels::fileBeingRead() const {
    for (const auto& [key, entry] : m_entries) {
        if (entry.isBeingRead) return QFileInfo(QString::fromStdString(key.first)).fileName();
    }
    return {};
}

void GameLevels::cancel() {
    m_reader.cancel();
    for (auto& [key, entry] : m_entries) {
        if (!std::exchange(entry.isBeingRead, false)) continue;
        entry.status.error =
            tr("%1: reading it was cancelled").arg(key.first.c_str()).toStdString();
        entry.watched = nullptr;
    }
    followScene();
    emit changed();
}

void GameLevels::read(const Key& key) {
    if (std::exchange(m_entries[key].isBeingRead, true)) return;
    const auto load = [key, before = m_entries[key].contents](const KeepGoing& keepGoing) {
        Entry entry{.contents = before};
        try {
            entry.contents = entry.watched =
                loadLevel(QString::fromStdString(key.first), key.second,
                          [&](double /*fraction*/) { return keepGoing(); });
            if (before) entry.status.changes = changesBetween(*before, *entry.contents);
        } catch (const LevelError& error) {
            entry.status.error = error.what();
            entry.watched = error.soFar;
        } catch (const Cancelled&) {
            return entry;
        } catch (const std::bad_alloc&) {
            entry.status.error =
                tr("%1: there is not enough memory for it").arg(key.first.c_str()).toStdString();
        }
        return entry;
    };
    m_reader.start(load, [this, key](const Entry& entry) { finish(key, entry); });
    emit changed();
}

void GameLevels::finish(const Key& key, Entry read) {
    if (const auto entry = m_entries.find(key); entry != m_entries.end()) {
        QStringList news;
        for (const std::string& change : read.status.changes)
            news << QString::fromStdString(change);
        if (news.isEmpty()) read.status.changes = entry->second.status.changes;
        entry->second = std::move(read);
        followScene();
        if (!news.isEmpty()) emit reloaded(news.join(' '));
    }
    emit changed();
}

// An engine saves in several steps, so a level is read once its files have held still between two
// looks.
void GameLevels::lookAtFiles() {
    if (m_watcher.isBusy()) return;
    for (const auto& [key, entry] : m_entries) {
        if (!entry.watched || entry.isBeingRead) continue;
        const auto look = [watched = entry.watched](const KeepGoing& /*keepGoing*/) {
            return currentStampsOf(*watched);
        };
        m_watcher.start(look, [this, key = key,
                               watched = entry.watched](const std::vector<std::size_t>& stamps) {
            const auto found = m_entries.find(key);
            if (found == m_entries.end() || found->second.watched != watched) return;
            if (std::exchange(found->second.lastStamps, stamps) == stamps &&
                stamps != watched->fileStamps)
                read(key);
        });
    }
}

void GameLevels::followScene() {
    const std::vector<GameLevel>& levels = m_document.scene().levels;
    const auto isUnused = [&](const auto& entry) {
        return std::ranges::find(levels, entry.first, keyOf) == levels.end();
    };
    const bool readsInVain = std::ranges::any_of(
        m_entries, [&](const auto& entry) { return entry.second.isBeingRead && isUnused(entry); });
    if (readsInVain) {
        m_reader.cancel();
        std::erase_if(m_entries, [](const auto& entry) { return entry.second.isBeingRead; });
        emit changed();
    }
    std::erase_if(m_entries, isUnused);
    if (levels.empty()) m_looking.stop();
    if (!levels.empty() && !m_looking.isActive()) m_looking.start();

    for (const GameLevel& level : levels) {
        if (m_entries.contains(keyOf(level))) continue;
        // One that has just been imported brings its contents.
        if (level.contents &&
            Key(level.contents->file, level.contents->pixelsPerMetre) == keyOf(level)) {
            m_entries[keyOf(level)] = {.contents = level.contents, .watched = level.contents};
        } else {
            read(keyOf(level));
        }
    }
    const auto contentsOf = [this](const GameLevel& level) {
        const Entry& entry = m_entries.at(keyOf(level));
        return entry.status.error.empty() ? entry.contents : nullptr;
    };
    if (std::ranges::all_of(
            levels, [&](const GameLevel& level) { return level.contents == contentsOf(level); }))
        return;
    m_document.amend([&](Scene& scene) {
        for (GameLevel& level : scene.levels) level.contents = contentsOf(level);
    });
}

}  // namespace arcwright::ui
