// The core's messages in the user's language. They are English until a program sets a translator.
#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

namespace arcwright {

// It is called on any thread, and gives back the source text of one that it doesn't know.
using Translator = std::string (*)(std::string_view source);
void setTranslator(Translator translator);

// What takes the place of %1. A real number needs its digits chosen first, and a literal belongs in
// the sentence, where it is translated.
struct MessageArgument {
    MessageArgument(std::string_view words) : text(words) {}
    MessageArgument(std::string words) : text(std::move(words)) {}
    MessageArgument(std::integral auto count) : text(std::to_string(count)) {}
    MessageArgument(char) = delete;
    MessageArgument(bool) = delete;

    std::string text;
};

// Replaces %1 to %9 in one pass, so that an argument's own "%2" stays text.
std::string withArguments(std::string_view pattern,
                          std::initializer_list<MessageArgument> arguments);

// A message, or a label from a table. Text that goes into a file is never translated.
std::string tr(std::string_view source);

// tr("%1 has no mass", name). Other languages have another order, so give it a whole sentence.
template <typename First, typename... Rest>
std::string tr(std::string_view source, const First& first, const Rest&... rest) {
    return withArguments(tr(source), {first, rest...});
}

// Marks text in a table for Qt Linguist. It goes through tr() where it is shown.
constexpr std::string_view translatable(std::string_view source) { return source; }

}  // namespace arcwright
