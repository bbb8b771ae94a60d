#include "engine/sprouts/solver/detail/position/as_spelt.h"

#include <charconv>

namespace napkin::sprouts::solver_detail {
namespace {

/// Numbers the letters of a land in the order in which they come.
class LetterNames {
public:
    char of(Index letter) {
        char& name = names_[letter];
        name = name != 0 ? name : static_cast<char>(next_++);
        return name;
    }
    /// A small letter is free again after its second corner.
    char ofSmall(Index letter) {
        const bool isSecond = names_[mostLives + letter] != 0;
        const char name = of(mostLives + letter);
        names_[mostLives + letter] = isSecond ? char{0} : name;
        return name;
    }

private:
    std::array<char, std::size_t{2} * mostLives> names_{};
    Symbol next_ = firstName;
};

} // namespace

Index takeNumber(std::string_view& text) {
    Index number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(std::min(static_cast<std::size_t>(end - text.data()) + 1, text.size()));
    return number;
}

void appendLandAsSpelt(std::string_view text, std::string& key) {
    LetterNames names;
    std::size_t region = key.size();
    key += '\0';
    while (!text.empty()) {
        const char sign = text.front();
        text.remove_prefix(1);
        if (sign >= 'A' && sign <= 'Z') {
            key += names.of(byteValue(sign) - 'A');
        } else if (sign >= 'a' && sign <= 'z') {
            key += names.ofSmall(byteValue(sign) - 'a');
        } else if (sign == '1' || sign == '2') {
            key += static_cast<char>(sign == '1' ? oneLine : twoLines);
        } else if (sign == '0') {
            const bool hasCount = text.starts_with('*');
            text.remove_prefix(text.empty() ? 0 : 1);
            key[region] = static_cast<char>(hasCount ? takeNumber(text) : 1);
        } else if (sign == '.') {
            key += endOfBoundary;
        } else if (sign == '|') {
            key += {endOfBoundary, endOfRegion, '\0'};
            region = key.size() - 1;
        } else {
            const Index letter = takeNumber(text) - 1;
            key += sign == '(' ? names.ofSmall(letter) : names.of(letter);
        }
    }
    key.append(key.size() > region + 1 ? 1 : 0, endOfBoundary);
    key += endOfRegion;
}

} // namespace napkin::sprouts::solver_detail
