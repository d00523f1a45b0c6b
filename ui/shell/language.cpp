#include "shell/language.h"

#include "scene/translation.h"
#include "widgets/display_text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>

namespace arcwright::ui {
namespace {

const char* const languageKey = "language";

QString localeNameOf(Language language) { return language == Language::english ? "en" : "zh_CN"; }

std::optional<Language> languageOf(const QString& localeName) {
    const QLocale locale(localeName);
    if (locale.language() == QLocale::English) return Language::english;
    if (locale.script() == QLocale::SimplifiedHanScript) return Language::simplifiedChinese;
    return std::nullopt;
}

}  // namespace

Language systemLanguage(const QStringList& preferred) {
    for (const QString& name : preferred) {
        // Qt follows "zh-TW" with a bare "zh", which stands for the simplified script.
        if (QLocale(name).script() == QLocale::TraditionalHanScript) break;
        if (const std::optional<Language> language = languageOf(name)) return *language;
    }
    return Language::english;
}

std::optional<Language> chosenLanguage() {
    return languageOf(QSettings().value(languageKey, "C").toString());
}

void chooseLanguage(std::optional<Language> language) {
    language ? QSettings().setValue(languageKey, localeNameOf(*language))
             : QSettings().remove(languageKey);
}

Language preferredLanguage() { return chosenLanguage().value_or(systemLanguage()); }

Translations::Translations(Language language) {
    if (language == Language::english) return;
    const QString name = localeNameOf(language);
    if (m_ofQt.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)) ||
        m_ofQt.load("qt_" + name,
                    QLibraryInfo::path(QLibraryInfo::TranslationsPath)))  // as deployed
        QCoreApplication::installTranslator(&m_ofQt);
    if (m_own.load(":/translations/arcwright_" + name)) QCoreApplication::installTranslator(&m_own);
    setTranslator([](std::string_view source) { return translated(source).toStdString(); });
}

Translations::~Translations() { setTranslator(nullptr); }

}  // namespace arcwright::ui
