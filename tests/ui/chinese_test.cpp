// The real window in Simplified Chinese. That every text has a translation is the test
// "translations"; these find text that goes round it, or that doesn't fit.
#include "formats/scenes/scene_file.h"
#include "scene/translation.h"
#include "shell/language.h"
#include "shell/pictures/screenshot.h"
#include "support/source_path.h"
#include "support/units.h"
#include "ui/controls.h"
#include "ui/exchange_fixture.h"
#include "widgets/display_text.h"
#include "widgets/number_parser.h"

#include <QDockWidget>
#include <QInputMethodEvent>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

#include <mutex>

namespace arcwright::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

bool hasChinese(const QString& text) {
    static const QRegularExpression han(R"(\p{Han})");
    return text.contains(han);
}

// Installed first, it is asked last: only for what no other translator has.
class MissedTexts : public QTranslator {
public:
    MissedTexts() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        const QString own = context;
        const bool isOfQt = (own.startsWith('Q') && own != "QObject") || own.startsWith("Cancel");
        const std::scoped_lock lock(m_mutex);
        if (!isOfQt && *source && !hasChinese(source)) m_texts.insert(own + ": " + source);
        return {};
    }
    std::set<QString> texts() const {
        const std::scoped_lock lock(m_mutex);
        return m_texts;
    }

private:
    mutable std::mutex m_mutex;
    mutable std::set<QString> m_texts;
};

struct InChinese {
    MissedTexts missed;
    ui::Translations translations{ui::Language::simplifiedChinese};
};

class Chinese : protected InChinese, public Exchange {
protected:
    ~Chinese() override { EXPECT_THAT(missed.texts(), IsEmpty()); }

    // As an input method does: the spelling first, and then the characters in its place.
    static void compose(QWidget& field, const QString& spelling, const QString& characters) {
        QInputMethodEvent composing(spelling, {});
        QApplication::sendEvent(&field, &composing);
        QInputMethodEvent done;
        done.setCommitString(characters);
        QApplication::sendEvent(&field, &done);
    }

    void inspect(QWidget& top) {
        forEachObject(scene(),
                      [this](const Object& object) { names.insert(ui::toQt(object.name)); });
        static const QRegularExpression prose(
            R"((?<![\w./_"“`-])[A-Za-z]?[a-z]{2,} [a-z]{2,}\b|^[A-Z][a-z]+$)");
        static const QRegularExpression products(
            "^(Unity|Godot|Unreal|Jolt|Rapier|Bullet|Havok|English|Arcwright|Del|End|Home|Runtime)"
            "$");
        for (const QWidget* widget : top.findChildren<QWidget*>()) {
            if (widget->objectName() == "exportText") continue;  // an export's own code
            for (const QString& rich : textsOf(*widget)) {
                QString text = Qt::mightBeRichText(rich)
                                   ? QTextDocumentFragment::fromHtml(rich).toPlainText()
                                   : rich;
                for (const QString& name : names) text.replace(name, "名");
                if (text.contains(prose) && !text.contains(products))
                    english.insert(widget->objectName() + ": " + text.left(200));
            }
            const auto* label = qobject_cast<const QLabel*>(widget);
            const bool isOneLine = label ? !label->wordWrap() : widget->inherits("QAbstractButton");
            const QString text = widget->property("text").toString();
            if (isOneLine && widget->isVisible() && hasChinese(text) && widget->toolTip() != text &&
                widget->width() < widget->sizeHint().width())
                clipped.insert(widget->objectName() + ": " + text);
        }
    }

    // Looks at each dialog that `open` opens, and closes it.
    void inspectDialogsOf(const std::function<void()>& open) {
        QTimer timer;
        const auto look = [this] {
            for (QWidget* top : QApplication::topLevelWidgets()) {
                auto* dialog = qobject_cast<QDialog*>(top);
                if (!dialog || !dialog->isVisible() || dialog->inherits("QProgressDialog"))
                    continue;
                if (!dialog->inherits("QFileDialog")) inspect(*dialog);
                dialog->reject();
            }
        };
        QObject::connect(&timer, &QTimer::timeout, look);
        timer.start(50);
        open();
        look();
        activate(window());
    }

    void inspectTuneTabs() {
        auto& tabs = *window().tuning().findChild<QTabBar*>();
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            settle();
            inspect(window());
        }
        tabs.setCurrentIndex(0);
    }

    std::set<QString, std::greater<>>
        names;  // which hidden panels may still hold; "bomber" before "bomb"
    std::set<QString> english;
    std::set<QString> clipped;
};

TEST(Languages, TheFirstOfTheUsersThatThereIsWins) {
    using enum ui::Language;
    EXPECT_EQ(ui::systemLanguage({"zh-Hans-CN", "en-US"}), simplifiedChinese);
    EXPECT_EQ(ui::systemLanguage({"de-DE", "zh-SG"}), simplifiedChinese);
    EXPECT_EQ(ui::systemLanguage({"en-GB", "zh-CN"}), english);
    EXPECT_EQ(ui::systemLanguage({"zh-TW", "zh"}), english);
    EXPECT_EQ(ui::systemLanguage({"C"}), english);
}

TEST(Languages, EachTranslationKeepsItsArgumentsAndFilePatterns) {
    const auto marksOf = [](const QString& text) {
        static const QRegularExpression mark(R"(%[1-9]|\*\.\w+|;;|</?(b|p|font)\b)");
        std::set<QString> marks;
        for (const QRegularExpressionMatch& match : mark.globalMatch(text))
            marks.insert(match.captured());
        return marks;
    };
    QXmlStreamReader file(QByteArray::fromStdString(
        readFile(sourcePath("resources/translations/arcwright_zh_CN.ts"), 8)));
    QString source;
    int count = 0;
    while (!file.atEnd()) {
        if (file.readNext() != QXmlStreamReader::StartElement) continue;
        if (file.name() == u"source") source = file.readElementText();
        if (file.name() != u"translation") continue;
        const QString translation = file.readElementText();
        EXPECT_EQ(marksOf(translation), marksOf(source)) << source.toStdString();
        EXPECT_TRUE(hasChinese(translation) ||
                    !source.contains(QRegularExpression("[a-z]{3} [a-z]{3}")))
            << source.toStdString();
        EXPECT_NE(translation, "") << source.toStdString();
        ++count;
    }
    EXPECT_GT(count, 2000);
}

TEST(Languages, AnArgumentStaysTextAndMayMove) {
    EXPECT_EQ(withArguments("%2 of %1, 95%, %3", {std::string("50%2"), 7}), "7 of 50%2, 95%, %3");
}

TEST(Languages, NumbersAreReadAsAnInputMethodTypesThem) {
    EXPECT_EQ(ui::parseNumber("９０　公里、小时", {"m/s", "m/s"}), 25.0);
    EXPECT_EQ(ui::parseNumber("2，5 千米", {"m", "m"}), 2500.0);
    for (const char* thousands : {"2，800 ft", "２，８００米"})
        EXPECT_EQ(ui::parseNumber(thousands, {"m", "m"}), std::nullopt) << thousands;
}

TEST(Languages, ExportsAreTheSameInEachAndInAnyUnits) {
    const auto exported = [] {
        std::map<std::string, std::string> files;
        for (const char* name : {"cluster-bomb-over-a-camp", "fighter-against-a-bomber",
                                 "2d-artillery-duel-in-wind", "stick-grenade-among-crates"}) {
            Scene scene = example(name);
            scene.world.duration = 0.5;
            for (const ExportTarget target : {ExportTarget::unity, ExportTarget::godot4,
                                              ExportTarget::unreal, ExportTarget::gltf}) {
                for (const ExportFile& file :
                     planExport(scene,
                                {.target = target, .folder = "/nowhere", .withTestScene = true})
                         .files)
                    files[name + file.path] += file.contents;
            }
        }
        return files;
    };
    const auto inEnglish = exported();
    const InChinese chinese;
    const ChosenUnits feet(UnitSystem::imperial);
    for (const auto& [path, contents] : exported())
        EXPECT_TRUE(contents == inEnglish.at(path)) << path;
    EXPECT_THAT(chinese.missed.texts(), IsEmpty());
}

TEST_F(Editor, TheChosenLanguageIsKeptForTheNextStart) {
    const bool isChinese = ui::systemLanguage() == ui::Language::simplifiedChinese;
    answer(QMessageBox::Cancel);
    trigger(isChinese ? "language-english" : "language-chinese");
    EXPECT_THAT(lastMessage, HasSubstr(isChinese ? "English" : "简体中文"));
    EXPECT_EQ(ui::chosenLanguage(),
              isChinese ? ui::Language::english : ui::Language::simplifiedChinese);
    trigger("language-system");
    EXPECT_EQ(ui::chosenLanguage(), std::nullopt);
}

TEST_F(Chinese, NamesAndPathsTypedThroughAnInputMethodReachTheGame) {
    press(QKeySequence::New);
    press(Qt::Key_Delete);
    press(Qt::CTRL | Qt::Key_P);
    compose(find("presetFilter"), "shou'lei", "手雷");
    push("add-preset button");
    press(Qt::Key_F2);
    compose(*QApplication::focusWidget(), "shou'lei", "手雷");
    press(Qt::Key_Return);
    ASSERT_EQ(body().name, "手雷");
    clickRow(1);
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QApplication::sendEvent(QApplication::focusWidget(), &query);
    EXPECT_FALSE(query.value(Qt::ImEnabled).toBool()) << "letters are shortcuts in the outliner";

    press(Qt::CTRL | Qt::Key_1);
    choose("aimBy", "射程与最高点");
    compose(clickInto("aim.range"), "25mi", "２５米");
    press(Qt::Key_Return);
    type("aim.apex", "5.5");
    EXPECT_EQ(textOf("range"), "25.00 m");
    if (const QString folder = qEnvironmentVariable("ARCWRIGHT_PICTURES"); !folder.isEmpty())
        ui::savePicture(folder + "/editor.zh-CN.png", ui::takeScreenshot(window(), 1.2), {});

    const QString path = project.write("我的 游戏/场景/手雷.arc.json", "{}");
    QFile::remove(path);
    chooseFile(path);
    trigger("save-as");
    EXPECT_EQ(loadScene(path).scene, scene());
    exportTo("Godot", "x", [&](QWidget& dialog) {
        auto* folder = dialog.findChild<QLineEdit*>("exportFolder");
        folder->selectAll();
        compose(*folder, "dao'chu", project.path("我的 游戏/导出"));
        QTest::qWait(300);
        clickIn(dialog, "portFirst");
    });
    EXPECT_EQ(importFile(project.path("我的 游戏/导出/手雷.tscn")).scene.bodies.at(0).name, "手雷");
}

TEST_F(Chinese, TheCoresErrorsAndWarningsAreTranslated) {
    answer(QMessageBox::Ok);
    drop({project.write("坏.arc.json", R"({"bodies": [{"mass": -1}]})")});
    EXPECT_THAT(lastMessage, HasSubstr("无法打开"));
    drop({project.write("好.arc.json", R"({"bodies": [{"maas": 1}]})")});
    const QString warning = ui::toQt(document().fileWarnings().at(0));
    EXPECT_TRUE(hasChinese(warning) && warning.contains("maas")) << warning.toStdString();
}

TEST_F(Chinese, NoPanelOrDialogHasEnglishOrClippedText) {
    window().resize(1280, 720);
    for (QAction* action : allActions()) {
        if (action->isEnabled() &&
            (action->text().endsWith(u'…') ||
             QStringList{"controls", "about"}.contains(action->objectName())))
            inspectDialogsOf([action] { action->trigger(); });
    }
    press(Qt::CTRL | Qt::Key_1);
    for (const char* button : {"rangeTable", "dropTable"})
        inspectDialogsOf([&] { find<QAbstractButton>(button).click(); });
    inspectTuneTabs();
    for (const char* name :
         {"fighter-against-a-bomber", "charged-bow-on-a-range", "why-it-falls-short"}) {
        trigger(name);
        std::set<std::string> kinds;
        Names seen;
        forEachObject(scene(), [&](const auto& object) {
            if (kinds.insert(typeid(object).name()).second) seen.insert(object.name);
        });
        for (const std::string& object : seen) {
            document().select({object});
            press(Qt::CTRL | Qt::Key_1);
            inspect(window());
        }
        for (const char* dock : {"compare", "debrief", "liveLink"}) {
            window().findChild<QDockWidget*>(dock)->show();
            window().findChild<QDockWidget*>(dock)->raise();
            settle();
            inspect(window());
        }
    }
    EXPECT_THAT(english, IsEmpty());
    EXPECT_THAT(clipped, IsEmpty());
}

}  // namespace
}  // namespace arcwright::test
