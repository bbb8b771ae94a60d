#include "engine/sprouts/record/detail/written_game.h"

#include <algorithm>
#include <array>

namespace napkin::sprouts::record_detail {
namespace {

constexpr auto badHeader =
    ErrorKind("sprouts.record-start",
              "A record starts with its number of spots and a sign, as in 8+ or, for misère, 8-.");

/// After these words, `I` is the commentator and not the first player.
constexpr std::array wordsAfterPronoun{"am",   "was",  "had",    "have",  "think", "thought",
                                       "like", "will", "should", "would", "could", "missed"};

bool isLetter(char sign) {
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z');
}

bool atBracket(const Scanner& scanner) {
    return !scanner.atEnd() &&
           std::string_view("([{").find(scanner.rest().front()) != std::string_view::npos;
}

/// Whether a move starts here, perhaps after its number.
bool atMove(Scanner scanner) {
    skipMoveNumber(scanner);
    scanner.take({"!"});
    if (!scanner.takeNumber()) {
        return false;
    }
    scanner.take({"!"});
    return scanner.take({"("}) && scanner.atDigit();
}

bool hasMoveAhead(Scanner scanner) {
    for (; !scanner.atEnd(); scanner.takeWord()) {
        if (atMove(scanner)) {
            return true;
        }
    }
    return false;
}

/// Takes `I` or `II` if it stands as a word.
bool takeNumeral(Scanner& scanner) {
    Scanner ahead = scanner;
    if (!ahead.take({"II", "I"}) || (!ahead.atEnd() && !ahead.followsSpace() &&
                                     (isLetter(ahead.rest().front()) || ahead.take({"'", "’"})))) {
        return false;
    }
    scanner = ahead;
    return true;
}

/// Whether the winner is named here, rather than a comment starting with the word `I`.
bool atResult(Scanner scanner) {
    const bool isSecond = scanner.rest().starts_with("II");
    if (!takeNumeral(scanner)) {
        return false;
    }
    const bool sentenceGoesOn = !scanner.atEnd() && !scanner.startsLine() &&
                                scanner.rest().front() >= 'a' && scanner.rest().front() <= 'z';
    return isSecond || !sentenceGoesOn ||
           (std::ranges::count(wordsAfterPronoun, scanner.takeWord()) == 0 &&
            !hasMoveAhead(scanner));
}

/// In running text, only a numeral on the edge of a line, with no move after it, is the result.
bool atResultAfterText(const Scanner& scanner) {
    Scanner ahead = scanner;
    return takeNumeral(ahead) && (scanner.startsLine() || ahead.atEnd() || ahead.startsLine()) &&
           atResult(scanner) && !hasMoveAhead(ahead);
}

/// Whether the word has a spot's number in brackets, and so is a mistyped move.
bool looksLikeMove(std::string_view word) {
    const std::size_t bracket = word.find('(');
    const std::size_t end = word.find_first_not_of("0123456789@", bracket + 1);
    return bracket <= 3 && end < word.size() && end > bracket + 1 && word[end] == ')' &&
           (bracket > 0 || (end + 1 < word.size() && word[end + 1] >= '0' && word[end + 1] <= '9'));
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

class RecordParser {
public:
    explicit RecordParser(std::string_view text) : scanner_(text) {}

    WrittenGame parse() {
        readHeader();
        while (!scanner_.atEnd()) {
            if (scanner_.take({",", ";", "."})) {
                continue;
            }
            if (atResult(scanner_)) {
                readResult();
                break;
            }
            if (atBracket(scanner_)) {
                readBracketedComment();
            } else if (atText()) {
                readText();
            } else {
                readMoveWithNumber();
            }
        }
        return std::move(game_);
    }

private:
    void readHeader() {
        const std::optional<std::size_t> spots = scanner_.takeNumber();
        const bool misere = scanner_.takeDash();
        if (!spots || (!misere && !scanner_.take({"+"}))) {
            throw Error(badHeader, {}, Place{0, scanner_.offset()});
        }
        game_.spots = *spots;
        game_.variant = misere ? Variant::Misere : Variant::Normal;
        if (atBracket(scanner_) && !scanner_.rest().starts_with('{')) {
            game_.heading = scanner_.takeBracketed();
        }
        scanner_.take({"??", "?"});
    }

    void readMoveWithNumber() {
        const bool numbered = skipMoveNumber(scanner_);
        if (!numbered || !(scanner_.atEnd() || atResult(scanner_))) {
            game_.moves.push_back(scanMove(scanner_));
            game_.comments.emplace_back();
        }
    }

    /// Whatever follows the result is ignored, unless it is a move.
    void readResult() {
        const std::size_t start = scanner_.offset();
        takeNumeral(scanner_);
        Scanner beforeMove = scanner_;
        if (atMove(beforeMove) && !beforeMove.startsLine()) {
            scanner_.expect(false, start);
        }
        const std::string_view line = scanner_.rest().substr(0, scanner_.rest().find('\n'));
        if (line.starts_with('(') && !scanner_.startsLine() &&
            std::ranges::count(line, '(') == std::ranges::count(line, ')') &&
            line.find_first_of("[]") == std::string_view::npos) {
            scanner_.takeBracketed();
        }
        game_.result = scanner_.since(start);
    }

    void readBracketedComment() {
        Scanner ahead = scanner_;
        // Braces hold any comment, also one that starts with a move.
        scanner_.expect(ahead.take({"{"}) || !looksLikeMove(ahead.takeWord()), scanner_.offset());
        const std::string_view text = scanner_.takeBracketed();
        addComment(text.substr(1, text.size() - 2));
    }

    bool atText() const {
        const char sign = scanner_.rest().front();
        Scanner ahead = scanner_;
        return (scanner_.followsSpace() || game_.moves.empty()) &&
               (isLetter(sign) || sign == '"' || (sign & 0x80) != 0 || ahead.takeDash());
    }

    /// A comment without brackets runs up to the next move.
    void readText() {
        const std::size_t start = scanner_.offset();
        do {
            Scanner ahead = scanner_;
            scanner_.expect(!looksLikeMove(ahead.takeWord()), scanner_.offset());
            scanner_ = ahead;
        } while (!scanner_.atEnd() && !atMoveAfterText() && !atResultAfterText(scanner_));
        addComment(scanner_.since(start));
    }

    /// A number that ends a sentence is not the next move's number.
    bool atMoveAfterText() const {
        Scanner ahead = scanner_;
        const std::optional<std::size_t> number = ahead.takeNumber();
        ahead = scanner_;
        return atMove(scanner_) && (!skipMoveNumber(ahead) || number == game_.moves.size() + 1);
    }

    void addComment(std::string_view text) {
        std::string& comment = game_.comments.back();
        comment += comment.empty() ? "" : " ";
        comment += trimmed(text);
    }

    Scanner scanner_;
    WrittenGame game_;
};

/// Unlike the second half of a broken list, such as `5-7]`.
bool startsRecord(std::string_view line) {
    Scanner scanner(line.substr(0, 200));
    if (!scanner.takeNumber() || !(scanner.takeDash() || scanner.take({"+"}))) {
        return false;
    }
    return !(scanner.takeNumber() && scanner.take({"]", ",", ";"}));
}

/// Whether the line has anything but running text.
bool hasNotation(std::string_view line) {
    const Scanner scanner(line.substr(0, 200));
    return scanner.atDigit() || atBracket(scanner) || atResult(scanner) ||
           line.find_first_of(")]}") != std::string_view::npos;
}

bool endsWithResult(std::span<const std::string> lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    try {
        return !parseRecord(text).result.empty();
    } catch (const Error&) {
        return false;
    }
}

} // namespace

WrittenGame parseRecord(std::string_view text) {
    return RecordParser(text).parse();
}

std::string inBraces(std::string comment) {
    std::ranges::replace(comment, '{', '(');
    std::ranges::replace(comment, '}', ')');
    return '{' + comment + '}';
}

std::size_t linesOfRecord(std::span<const std::string> lines) {
    if (!startsRecord(lines.front())) {
        return 1;
    }
    std::size_t withNotation = 1;
    std::size_t withText = 1;
    for (std::size_t line = 1; line < lines.size() && !startsRecord(lines[line]); ++line) {
        withNotation = hasNotation(lines[line]) ? line + 1 : withNotation;
        withText = trimmed(lines[line]).empty() ? withText : line + 1;
    }
    return withText > withNotation && endsWithResult(lines.first(withNotation)) ? withText
                                                                                : withNotation;
}

} // namespace napkin::sprouts::record_detail
