#include "scene/translation.h"

#include <atomic>

namespace arcwright {
namespace {

std::atomic<Translator> currentTranslator = nullptr;

}  // namespace

void setTranslator(Translator translator) { currentTranslator = translator; }

std::string tr(std::string_view source) {
    const Translator translator = currentTranslator;
    return translator ? translator(source) : std::string(source);
}

std::string withArguments(std::string_view pattern,
                          std::initializer_list<MessageArgument> arguments) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool isMark = pattern[at] == '%' && at + 1 < pattern.size();
        const int index = isMark ? pattern[at + 1] - '1' : -1;
        if (index >= 0 && index < std::ssize(arguments)) {
            text += arguments.begin()[index].text;
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

}  // namespace arcwright
