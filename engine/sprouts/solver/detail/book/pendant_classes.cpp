#include "engine/sprouts/solver/detail/book/pendant_classes.h"

#include <bit>
#include <set>

namespace napkin::sprouts::solver_detail {
namespace {

bool hasStem(Key land) {
    return byteValue(land.front()) == untouchedOfStem;
}

} // namespace

PendantClasses::Play PendantClasses::playOf(Key onStem) {
    if (const auto known = pendants_.find(onStem); known != pendants_.end()) {
        return known->second;
    }
    const Play play = classify(describe(onStem));
    pendants_.emplace(onStem, play);
    return play;
}

PendantClasses::Class PendantClasses::describe(Key onStem) {
    Class described;
    std::set<Play> options;
    std::vector<Tree> optionsAlone;
    for (const Sum& lands : landsAfterEachMove(onStem)) {
        const Play option = playOf(lands);
        options.insert(option);
        optionsAlone.push_back(sumOf(classes_[option.pendantClass].alone, option.beside));
    }
    described.options.assign(options.begin(), options.end());
    described.alone = withOptions(std::move(optionsAlone));

    // The stem's one corner is the first to be named.
    const auto whole = std::make_unique<Position>();
    const auto cutOff = std::make_unique<Position>();
    whole->read(onStem);
    for (Index region = 1; region < whole->regionCount(); ++region) {
        for (const Position::Boundary& boundary : whole->boundariesOf(whole->region(region))) {
            for (Index at = boundary.begin; at < boundary.end; ++at) {
                const Symbol symbol = whole->corner(at).symbol;
                cutOff->add(symbol == firstName ? noSpot : symbol);
            }
            cutOff->closeBoundary();
        }
        cutOff->closeRegion(whole->region(region).untouched);
    }
    described.cutOff = playOf(Sum(generator_->landsOf(*cutOff))).beside;
    return described;
}

PendantClasses::Play PendantClasses::classify(Class described) {
    auto description = std::pair(described.options, described.cutOff);
    if (const auto same = classByDescription_.find(description);
        same != classByDescription_.end()) {
        return {same->second, 0};
    }
    std::set<std::size_t> nearby;
    for (const Play option : described.options) {
        nearby.insert(option.pendantClass);
        for (const Play reply : classes_[option.pendantClass].options) {
            nearby.insert(reply.pendantClass);
        }
    }
    nearby.erase(gone);
    for (const std::size_t other : nearby) {
        const Play simpler{other, described.cutOff ^ classes_[other].cutOff};
        if ((!isMisere_ || simpler.beside <= 1) && reducesTo(described, simpler)) {
            return simpler;
        }
    }
    classByDescription_.emplace(std::move(description), classes_.size());
    classes_.push_back(std::move(described));
    return {classes_.size() - 1, 0};
}

/// It must have every option of the simpler play, and each of its others must be reversible.
bool PendantClasses::reducesTo(const Class& described, Play simpler) const {
    const Class& kept = classes_[simpler.pendantClass];
    for (Tree smaller = 0; smaller < simpler.beside; ++smaller) {
        if (!described.hasOption({simpler.pendantClass, smaller})) {
            return false;
        }
    }
    const auto shifted = [&](Play play) {
        return Play{play.pendantClass, play.beside ^ simpler.beside};
    };
    const auto isOwn = [&](Play option) { return described.hasOption(shifted(option)); };
    const auto isHarmless = [&](Play option) {
        return kept.hasOption(shifted(option)) || leadsBack(option, simpler) ||
               (option.pendantClass == simpler.pendantClass && option.beside < simpler.beside);
    };
    // In misère play, having no move is a win.
    const bool endsAlike =
        !isMisere_ || !kept.options.empty() || simpler.beside > 0 || isWon(described.alone);
    return endsAlike && std::ranges::all_of(kept.options, isOwn) &&
           std::ranges::all_of(described.options, isHarmless);
}

/// Whether a reply to the option leaves the simpler play.
bool PendantClasses::leadsBack(Play option, Play simpler) const {
    if (option.pendantClass == simpler.pendantClass) {
        return isMisere_
                   ? std::ranges::binary_search(trees_.optionsOf(option.beside), simpler.beside)
                   : option.beside > simpler.beside;
    }
    return (!isMisere_ || option.beside <= 1) &&
           classes_[option.pendantClass].hasOption(
               {simpler.pendantClass, option.beside ^ simpler.beside});
}

bool PendantClasses::isWon(Tree tree) const {
    const std::vector<Tree>& options = trees_.optionsOf(tree);
    return options.empty() ||
           !std::ranges::all_of(options, [&](Tree option) { return isWon(option); });
}

/// But for the moves in a stem.
std::vector<Sum> PendantClasses::landsAfterEachMove(Key land) {
    const auto position = std::make_unique<Position>();
    position->read(land);
    std::vector<Sum> children;
    forEachMove(*position, [&](const LandMove& move) {
        if (move.region > 0 || !hasStem(land)) {
            children.push_back(generator_->landsAfter(*position, move));
        }
        return true;
    });
    return children;
}

PendantClasses::Play PendantClasses::playOf(const Sum& lands) {
    constexpr std::size_t sizeOfBareStem = 2;
    Play play{gone, 0};
    for (const Key land : lands.parts()) {
        if (!hasStem(land)) {
            play.beside = sumOf(play.beside, valueOf(land));
        } else if (land.size() > sizeOfBareStem) {
            const Play pendant = playOf(land);
            play = {pendant.pendantClass, sumOf(play.beside, pendant.beside)};
        }
    }
    return play;
}

Tree PendantClasses::valueOf(Key land) {
    if (const auto known = values_.find(land); known != values_.end()) {
        return known->second;
    }
    std::vector<Tree> options;
    for (const Sum& lands : landsAfterEachMove(land)) {
        options.push_back(playOf(lands).beside);
    }
    const Tree value = withOptions(std::move(options));
    values_.emplace(land, value);
    return value;
}

Tree PendantClasses::withOptions(std::vector<Tree> options) {
    if (isMisere_) {
        return trees_.withOptions(std::move(options));
    }
    std::uint64_t reached = 0;
    for (const Tree nimber : options) {
        reached |= std::uint64_t{1} << nimber;
    }
    return static_cast<Tree>(std::countr_one(reached));
}

Tree PendantClasses::sumOf(Tree one, Tree other) {
    return isMisere_ ? trees_.sumOf(one, other) : one ^ other;
}

} // namespace napkin::sprouts::solver_detail
