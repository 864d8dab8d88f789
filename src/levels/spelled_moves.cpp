#include "levels/spelled_moves.hpp"

#include "io/lines.hpp"

#include <algorithm>
#include <array>

namespace skn {
namespace {

struct Spelling {
    std::string_view text;
    char meaning; ///< A move, a comma for the end of a step, or a space for nothing.
};

// Where one starts another, the longer is first.
constexpr auto directionWords = std::to_array<Spelling>({{"left", 'l'},
                                                         {"up", 'u'},
                                                         {"right", 'r'},
                                                         {"down", 'd'},
                                                         {"then", ','},
                                                         {"and", ','},
                                                         {"times", ' '},
                                                         {"->", ','},
                                                         {"→", ','},
                                                         {">", ','},
                                                         {"-", ','}});
constexpr auto directionArrows = std::to_array<Spelling>({{"←", 'l'},
                                                          {"↑", 'u'},
                                                          {"→", 'r'},
                                                          {"↓", 'd'},
                                                          {"⬅", 'l'},
                                                          {"⬆", 'u'},
                                                          {"➡", 'r'},
                                                          {"⮕", 'r'},
                                                          {"⬇", 'd'},
                                                          {"⇦", 'l'},
                                                          {"⇧", 'u'},
                                                          {"⇨", 'r'},
                                                          {"⇩", 'd'},
                                                          {"<", 'l'},
                                                          {"^", 'u'},
                                                          {">", 'r'},
                                                          {"v", 'd'}});
constexpr auto directionLetters = std::to_array<Spelling>({{"l", 'l'}, {"u", 'u'}, {"r", 'r'}, {"d", 'd'}});
constexpr auto fillers = std::to_array<Spelling>({{",", ','},
                                                  {";", ','},
                                                  {".", ','},
                                                  {"\n", ','},
                                                  {"，", ','},
                                                  {"、", ','},
                                                  {" ", ' '},
                                                  {"\t", ' '},
                                                  {"\r", ' '},
                                                  {"x", ' '},
                                                  {"×", ' '},
                                                  {"\"", ' '},
                                                  {"'", ' '},
                                                  {"[", ' '},
                                                  {"]", ' '},
                                                  {noBreakSpace, ' '},
                                                  {"\xEF\xB8\x8F", ' '}});

template <class Spellings>
const Spelling* spellingAt(std::string_view text, const Spellings& spellings) {
    for (const Spelling& each : spellings)
        if (sameName(text.substr(0, each.text.size()), each.text))
            return &each;
    return nullptr;
}

/// Counts stand before their moves if the step starts with one, as in "2 up", and else after them.
template <class Spellings>
std::optional<std::string> movesSpelledWith(std::string_view text, const Spellings& spellings) {
    std::string lurd;
    bool startsStep = true;
    bool countsLead = false;
    bool afterCount = false;
    while (!text.empty()) {
        if (const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
            digits > 0) {
            if (afterCount)
                return std::nullopt;
            countsLead = countsLead || startsStep;
            lurd.insert(lurd.size() - (countsLead ? 0 : 1), text.substr(0, digits));
            text.remove_prefix(digits);
            afterCount = true;
            startsStep = false;
            continue;
        }
        const Spelling* found = spellingAt(text, spellings);
        found = found != nullptr ? found : spellingAt(text, fillers);
        if (found == nullptr || (found->meaning == ',' && afterCount && countsLead))
            return std::nullopt;
        text.remove_prefix(found->text.size());
        if (found->meaning == ' ')
            continue;
        startsStep = found->meaning == ',';
        countsLead = countsLead && !startsStep;
        afterCount = false;
        if (!startsStep)
            lurd += found->meaning;
    }
    return lurd.empty() || (afterCount && countsLead) ? std::nullopt : std::optional(lurd);
}

} // namespace

std::optional<std::string> spelledMovesOf(std::string_view text) {
    // The number of an item in a list is no count.
    text = trimmed(text);
    if (const std::size_t end = text.find_first_not_of("0123456789");
        end > 0 && end < text.size() && (text[end] == '.' || text[end] == ')'))
        text.remove_prefix(end + 1);
    std::optional<std::string> lurd = movesSpelledWith(text, directionWords);
    if (!lurd)
        lurd = movesSpelledWith(text, directionArrows);
    if (!lurd && text.find(',') != std::string_view::npos)
        lurd = movesSpelledWith(text, directionLetters);
    return lurd;
}

} // namespace skn
