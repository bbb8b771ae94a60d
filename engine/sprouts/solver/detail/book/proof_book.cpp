#include "engine/sprouts/solver/detail/book/proof_book.h"

#include "engine/common/error.h"
#include "engine/sprouts/solver/detail/search/node.h"

#include <algorithm>
#include <charconv>

namespace napkin::sprouts::solver_detail {
namespace {

constexpr auto notABook = ErrorKind("book.not-a-book", "This is not an opening book.");
constexpr auto newerBook =
    ErrorKind("book.newer-version", "This opening book was made by a newer version of Napkin.");
constexpr auto badBookLine = ErrorKind("book.bad-line", "Line %1 of the book is malformed.");
constexpr auto badBookTree =
    ErrorKind("book.bad-tree", "Tree %1 of the book is not a new, reduced tree.");

constexpr std::string_view bookSignature = "napkin-sprouts-book";
constexpr std::size_t bookVersion = 3;
/// Versions before this one spell each entry in full.
constexpr std::size_t firstVersionWithPrefixes = 2;

constexpr std::size_t longestEntry = 2'000;

std::size_t valueLimitIn(Variant variant) {
    return variant == Variant::Misere ? 2 : Node::heapLimit;
}

/// Reads a book word by word.
class BookScanner {
public:
    explicit BookScanner(std::string_view text)
        : rest_(text.substr(0, text.find_last_not_of("\r\n") + 1)) {}

    /// Returns false at the end of the text.
    bool nextLine() {
        if (!line_.empty()) {
            refuse();
        }
        if (rest_.empty()) {
            return false;
        }
        line_ = takeUpTo('\n', rest_);
        line_.remove_suffix(line_.ends_with('\r') ? 1 : 0);
        ++lineNumber_;
        return true;
    }

    bool nextLineStartsWith(std::string_view first) {
        return rest_.starts_with(first) && nextLine() && word() == first;
    }

    bool hasWord() const { return !line_.empty(); }
    std::string_view word() { return takeUpTo(' ', line_); }

    std::size_t numberBelow(std::size_t limit) {
        const std::string_view digits = word();
        std::size_t number = 0;
        const auto [end, fault] =
            std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (fault != std::errc() || end != digits.data() + digits.size() || number >= limit) {
            refuse();
        }
        return number;
    }

    /// Whether the next word is `one` rather than `other`.
    bool choice(std::string_view one, std::string_view other) {
        const std::string_view found = word();
        if (found != one && found != other) {
            refuse();
        }
        return found == one;
    }

    [[noreturn]] void refuse() const { throw Error(badBookLine, {std::to_string(lineNumber_)}); }

private:
    static std::string_view takeUpTo(char separator, std::string_view& text) {
        const std::string_view taken = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(taken.size() + 1, text.size()));
        return taken;
    }

    std::string_view rest_;
    std::string_view line_;
    std::size_t lineNumber_ = 0;
};

/// Gives the keys of a book's parts, and those of a shipped book letter by letter.
class KeyReader {
public:
    KeyReader(EntrySpelling spelling, ProofBook::Source source)
        : spelling_(std::move(spelling)), isCanonical_(source == ProofBook::Source::Shipped) {}

    /// Valid until the next call.
    Key keyOf(std::string_view text) {
        // New hash constants would respell most parts, so a few tell of all.
        constexpr std::size_t partsPerCheck = 200;
        if (!isCanonical_ || partsRead_++ % partsPerCheck == 0) {
            key_ = spelling_.keyOf(text);
            isCanonical_ = isCanonical_ && key_ == spelling_.keyAsSpelt(text);
            return key_;
        }
        return spelling_.keyAsSpelt(text);
    }

private:
    EntrySpelling spelling_;
    bool isCanonical_;
    std::size_t partsRead_ = 0;
    std::string key_;
};

BookHeader readHeader(BookScanner& scanner) {
    if (!scanner.nextLineStartsWith(bookSignature)) {
        throw Error(notABook);
    }
    BookHeader header;
    header.version = scanner.numberBelow(std::numeric_limits<std::size_t>::max());
    if (header.version > bookVersion) {
        throw Error(newerBook);
    }
    header.variant = scanner.choice("normal", "misere") ? Variant::Normal : Variant::Misere;
    while (scanner.nextLineStartsWith("start")) {
        const std::size_t spots = scanner.numberBelow(mostLives / 3 + 1);
        const Side winner = scanner.choice("first", "second") ? Side::First : Side::Second;
        if (spots == 0 || !header.starts.emplace(spots, winner).second) {
            scanner.refuse();
        }
    }
    return header;
}

PendantTable readPendants(BookScanner& scanner, Variant variant, ProofBook::Source source) {
    KeyReader lands({Variant::Normal, 0}, source);
    const auto takePendant = [&] {
        try {
            if (const Key land = lands.keyOf(scanner.word()); fitsRule(land)) {
                return std::string(land);
            }
        } catch (const Error&) {
            scanner.refuse();
        }
        scanner.refuse();
    };
    PendantTable table;
    while (scanner.nextLineStartsWith("pendant")) {
        PendantRule rule{takePendant(), takePendant(),
                         static_cast<Heap>(scanner.numberBelow(valueLimitIn(variant)))};
        // With a gain of lives, two entries could rest on each other.
        if (livesOf(rule.equivalent) > livesOf(rule.pendant) || !table.add(std::move(rule))) {
            scanner.refuse();
        }
    }
    return table;
}

} // namespace

ProofBook::ProofBook(std::string_view text, Source source) {
    BookScanner scanner(text);
    header_ = readHeader(scanner);
    pendants_ = readPendants(scanner, header_.variant, source);
    while (scanner.nextLineStartsWith("tree")) {
        std::vector<Tree>& options = trees_.emplace_back();
        while (scanner.hasWord()) {
            options.push_back(static_cast<Tree>(scanner.numberBelow(2 * trees_.size())));
        }
    }
    entries_.reserve(static_cast<std::size_t>(std::ranges::count(text, '\n')));
    KeyReader parts(spelling(), source);
    std::string part;
    while (scanner.nextLine()) {
        part.resize(header_.version < firstVersionWithPrefixes
                        ? 0
                        : scanner.numberBelow(std::min(part.size(), longestEntry) + 1));
        part += scanner.word();
        const auto value = static_cast<Heap>(scanner.numberBelow(valueLimitIn(header_.variant)));
        if (!entries_.add(parts.keyOf(part), value)) {
            scanner.refuse();
        }
    }
}

BookHeader ProofBook::headerOf(std::string_view text) {
    BookScanner scanner(text);
    return readHeader(scanner);
}

PendantTable ProofBook::pendantsOf(std::string_view text, Source source) {
    BookScanner scanner(text);
    return readPendants(scanner, readHeader(scanner).variant, source);
}

std::string ProofBook::write(const BookHeader& header, const PendantTable& pendants,
                             const std::vector<std::vector<Tree>>& trees,
                             const std::map<std::string, Heap>& entries) {
    std::string text = std::string(bookSignature) + ' ' + std::to_string(bookVersion) +
                       (header.variant == Variant::Misere ? " misere\n" : " normal\n");
    for (const auto& [spots, winner] : header.starts) {
        text +=
            "start " + std::to_string(spots) + (winner == Side::First ? " first\n" : " second\n");
    }
    EntrySpelling lands(Variant::Normal, 0);
    for (const auto& [pendant, equivalent, heap] : pendants.rules()) {
        text += "pendant " + lands.textOf(pendant) + ' ' + lands.textOf(equivalent) + ' ' +
                std::to_string(heap) + '\n';
    }
    for (const std::vector<Tree>& options : trees) {
        text += "tree";
        for (const Tree option : options) {
            text += ' ' + std::to_string(option);
        }
        text += '\n';
    }
    std::string_view previous;
    for (const auto& [part, value] : entries) {
        const auto rest = std::ranges::mismatch(part, previous).in1;
        text += std::to_string(rest - part.begin()) + ' ' + std::string(rest, part.end()) + ' ' +
                std::to_string(value) + '\n';
        previous = part;
    }
    return text;
}

std::shared_ptr<ReducedTrees> ProofBook::makeTrees() const {
    auto trees = std::make_shared<ReducedTrees>();
    for (const std::vector<Tree>& options : trees_) {
        if (const std::size_t next = trees->size(); trees->withOptions(options) != next) {
            throw Error(badBookTree, {std::to_string(next)});
        }
    }
    return trees;
}

} // namespace napkin::sprouts::solver_detail
