// The presets that the window offers: the user's own, and then the built-in ones.
#pragma once

#include "document/document.h"
#include "exchange/presets/presets.h"

#include <QFileSystemWatcher>

namespace arcwright::ui {

class PresetShelf : public QObject {
    Q_OBJECT

public:
    PresetShelf();

    static QString folder();
    const std::vector<Preset>& presets() const { return m_presets; }
    // One for each file in the folder that can't be read.
    const std::vector<std::string>& problems() const { return m_problems; }
    bool hasOwn(std::string_view name) const;

    // These throw a FileError.
    void store(const std::vector<Preset>& presets);
    void remove(const Preset& preset);

signals:
    void changed();

private:
    void reload();

    std::vector<Preset> m_presets;
    std::vector<std::string> m_problems;
    QFileSystemWatcher m_watcher;  // another window, or a colleague's file, may change the folder
};

// Each is one undo step.
void addPreset(Document& document, const Preset& preset);
void applyPreset(Document& document, const Preset& preset);
// Whether something of its kind is selected.
bool canApply(const Document& document, const Preset& preset);

}  // namespace arcwright::ui
