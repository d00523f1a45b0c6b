// The language of the window and of the core's messages.
#pragma once

#include <QLocale>
#include <QTranslator>

#include <optional>

namespace arcwright::ui {

enum class Language { english, simplifiedChinese };

// The first that Arcwright has among the user's, or else English.
Language systemLanguage(const QStringList& preferred = QLocale::system().uiLanguages());

// From the menu, and kept in the settings. With none, it follows the system.
std::optional<Language> chosenLanguage();
void chooseLanguage(std::optional<Language> language);

// The chosen one, or else the system's.
Language preferredLanguage();

// Text that is made while this lives is in its language.
class Translations {
public:
    explicit Translations(Language language);
    ~Translations();

private:
    QTranslator m_ofQt;  // its standard buttons, dialogs and names of keys
    QTranslator m_own;
};

}  // namespace arcwright::ui
