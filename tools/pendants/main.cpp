// Makes a book with no starts yet, and new rules for the pendants that it is to simplify.

#include "engine/common/file.h"
#include "engine/sprouts/solver/detail/book/pendant_classes.h"
#include "engine/sprouts/solver/detail/book/proof_book.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <ranges>

namespace {

using namespace napkin;
using namespace sprouts;
using namespace solver_detail;

/// Orders pendants, the simplest first.
std::tuple<Index, std::size_t, Key> rankOf(Key pendant) {
    return {livesOf(pendant), pendant.size(), pendant};
}

/// How often each small pendant occurs after a move from an entry of the book, in a sample.
std::map<std::string, int> pendantsInPlay(Variant variant) {
    constexpr std::size_t entriesSampled = 20'000;
    const ProofBook& book = shippedProofBook(variant);
    const auto generator = std::make_unique<MoveGenerator>();
    const auto stemmer = std::make_unique<MoveGenerator>();
    const auto land = std::make_unique<Position>();
    const auto onStem = std::make_unique<Position>();
    PendantFinder finder;
    std::map<std::string, int> counts;
    const auto count = [&](const Sum& lands) {
        for (const Key key : lands.parts()) {
            land->read(key);
            for (const Pendant& pendant : finder.pendantsOf(*land)) {
                hangFromStem(*land, pendant, *onStem);
                const Key found = stemmer->landsOf(*onStem)[0];
                if (fitsRule(found)) {
                    ++counts[std::string(found)];
                }
            }
        }
        return true;
    };
    for (std::size_t at = 0; at < book.entries().size();
         at += 1 + book.entries().size() / entriesSampled) {
        MiserePart part{{book.entries()[at].part}, {}};
        if (variant == Variant::Misere) {
            part.read(book.entries()[at].part);
        }
        for (const Key each : part.lands) {
            generator->forEachChild(each, count);
        }
    }
    return counts;
}

/// Takes each pendant that the classes have met to the simplest of its class. One that earlier
/// rules already change gets a rule for what they leave, which the classes then meet too.
PendantTable tableOf(PendantClasses& classes) {
    std::vector<Key> pendants;
    std::ranges::copy(classes.pendants() | std::views::keys, std::back_inserter(pendants));
    std::ranges::sort(pendants, {}, rankOf);
    std::map<std::size_t, Key> simplestOfClass;
    PendantTable table;
    const auto simplifier = std::make_unique<MoveGenerator>(&table);
    for (const Key pendant : pendants) {
        const std::string left(simplifier->landsOf(pendant)[0]);
        const PendantClasses::Play play = classes.playOf(left);
        const Key simplest = simplestOfClass.emplace(play.pendantClass, pendant).first->second;
        if (left != simplest) {
            const auto heap = static_cast<Heap>(play.beside ^ classes.playOf(simplest).beside);
            table.add({left, std::string(simplest), heap});
        }
    }
    return table;
}

/// Covers all that moves can make of the common pendants, so that a game keeps to the book.
PendantTable tableFor(Variant variant, int leastCount) {
    PendantClasses classes(variant);
    for (const auto& [pendant, count] : pendantsInPlay(variant)) {
        if (count >= leastCount) {
            classes.playOf(pendant);
        }
    }
    for (;;) {
        const std::size_t met = classes.pendants().size();
        if (PendantTable table = tableOf(classes); classes.pendants().size() == met) {
            return table;
        }
    }
}

int tabulate(int argc, char** argv) {
    std::string file;
    bool isMisere = false;
    int leastCount = 10;
    CLI::App command("Make an empty book with new rules for pendants");
    command.add_option("FILE", file, "Where to write it")->required();
    command.add_flag("--misere", isMisere);
    command.add_option("--least-count", leastCount, "How often a pendant must occur [10]");
    CLI11_PARSE(command, argc, argv)
    const Variant variant = isMisere ? Variant::Misere : Variant::Normal;
    replaceFile(file, ProofBook::write({variant, {}}, tableFor(variant, leastCount), {}, {}));
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return tabulate(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
