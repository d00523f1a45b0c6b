// Prints, as source for lupdate, the texts that it can't find by itself: the core's messages, whose
// tr() has no class, the parameters' descriptions, and the titles of examples and presets.
#include "formats/files.h"
#include "scene/parameter.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <iostream>
#include <map>

namespace arcwright {
namespace {

using Texts = std::map<QString, QString>;  // each as a C++ literal, with where it is used

void addText(Texts& texts, QString text, const QString& place) {
    if (text.isEmpty()) return;
    texts.emplace('"' + text.replace('\\', R"(\\)").replace('"', R"(\")") + '"', place);
}

template <typename... Owners>
void addParameters(Texts& texts) {
    const auto add = [&](const auto& parameters) {
        for (const auto& parameter : parameters) {
            const ParameterInfo& info = parameter.info;
            std::vector own{info.group, info.label, info.help};
            std::ranges::transform(info.options, std::back_inserter(own), &Option::label);
            for (const std::string_view text : own)
                addText(texts, QString::fromUtf8(text), QString::fromUtf8(info.key));
        }
    };
    (add(parametersOf<Owners>()), ...);
}

void addCalls(Texts& texts, const QString& folder, const QString& functions) {
    const QString literal = R"re(R"\(.*?\)"|"(?:\\.|[^"\\])*")re";
    const QRegularExpression call(R"(\b(?:)" + functions + R"()\(\s*((?:(?:)" + literal +
                                  R"()\s*)+))");
    for (QDirIterator files(folder, {"*.cpp", "*.h", "*.def"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QString code = QString::fromStdString(readFile(file.filePath(), 1))
                                 .remove(QRegularExpression(R"((?m)^\s*//.*)"));
        for (const QRegularExpressionMatch& match : call.globalMatch(code)) {
            // The first in the alphabet, as folders are listed in no fixed order.
            QString& place = texts[match.captured(1).trimmed()];
            if (place.isEmpty() || file.baseName() < place) place = file.baseName();
        }
    }
}

}  // namespace
}  // namespace arcwright

int main(int argc, char** argv) try {
    using namespace arcwright;
    if (argc != 2) throw std::invalid_argument("usage: core-texts SOURCE_FOLDER");
    const QDir root(argv[1]);
    Texts texts;
    addParameters<World, Body, BodyCollider, Obstacle, GameLevel, Aircraft, Input, Missile,
                  Recording, Comparison, Goal, Bookmark, Trim>(texts);
    addCalls(texts, root.filePath("src"), "tr|translatable");
    addCalls(texts, root.filePath("ui"), "translatable");
    for (const QString folder : {"examples", "presets"}) {
        for (const QFileInfo& file :
             QDir(root.filePath("resources/" + folder)).entryInfoList(QDir::Files))
            addText(texts, file.baseName().replace('-', ' '), folder);
    }
    for (const auto& [literal, place] : texts) {
        std::cout << QString("//: %1\nQT_TRANSLATE_NOOP(\"Arcwright\", %2)\n")
                         .arg(place, literal)
                         .toStdString();
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
