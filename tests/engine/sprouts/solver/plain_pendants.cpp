#include "tests/engine/sprouts/solver/plain_pendants.h"

#include <algorithm>
#include <ranges>

namespace napkin::test {
namespace {

constexpr int untouchedSpotsOfStem = 3;
constexpr int mostLivesOnStem = 18;

bool isStem(const PlainPosition::Region& region) {
    return region.untouched == untouchedSpotsOfStem;
}

bool hasSpot(const PlainPosition::Region& region, std::size_t spot) {
    return std::ranges::any_of(region.boundaries | std::views::join,
                               [spot](std::size_t each) { return each == spot; });
}

/// A land in two pieces that share only this spot.
struct Cut {
    std::size_t spot;
    PlainPosition pendant;
    PlainPosition rest;
};

/// The pendant is all that the region reaches by other spots than this one.
Cut cutOf(const PlainPosition& land, std::size_t region, std::size_t spot) {
    Cut cut{spot, {{land.regions[region]}, land.lives}, land};
    std::vector<PlainPosition::Region>& left = cut.rest.regions;
    left.erase(left.begin() + static_cast<std::ptrdiff_t>(region));
    for (std::size_t next = 0; next < cut.pendant.regions.size(); ++next) {
        const PlainPosition::Region reached = cut.pendant.regions[next];
        for (const std::size_t link : reached.boundaries | std::views::join) {
            const auto beyond =
                std::ranges::find_if(left, [&](const auto& each) { return hasSpot(each, link); });
            if (link != spot && beyond != left.end()) {
                cut.pendant.regions.push_back(*beyond);
                left.erase(beyond);
            }
        }
    }
    return cut;
}

/// With each pendant on its stem.
std::vector<Cut> cutsOf(const PlainPosition& land) {
    std::vector<Cut> cuts;
    for (std::size_t region = 0; region < land.regions.size(); ++region) {
        if (land.regions[region].untouched >= untouchedSpotsOfStem) {
            continue;
        }
        for (const std::size_t spot : land.regions[region].boundaries | std::views::join) {
            const auto sharesSpot = [spot](const auto& each) { return hasSpot(each, spot); };
            if (std::ranges::count_if(land.regions, sharesSpot) < 2) {
                continue;
            }
            Cut cut = cutOf(land, region, spot);
            cut.pendant.regions.push_back({untouchedSpotsOfStem, {{spot}}});
            if (std::ranges::any_of(cut.rest.regions, sharesSpot) &&
                cut.pendant.allLives() <= mostLivesOnStem) {
                cuts.push_back(std::move(cut));
            }
        }
    }
    return cuts;
}

/// The rest, with that pendant in place of its own.
PlainPosition mended(const Cut& cut, PlainPosition onStem) {
    PlainPosition land = cut.rest;
    const std::size_t shared = std::ranges::find_if(onStem.regions, isStem)->boundaries[0][0];
    std::erase_if(onStem.regions, isStem);
    for (PlainPosition::Region& region : onStem.regions) {
        for (std::size_t& spot : region.boundaries | std::views::join) {
            spot = spot == shared ? cut.spot : cut.rest.lives.size() + spot;
        }
        land.regions.push_back(region);
    }
    land.lives.insert(land.lives.end(), onStem.lives.begin(), onStem.lives.end());
    return plainLandsOf(land).at(0);
}

} // namespace

bool PlainPendants::holds(const Rule& rule) {
    return rule.equivalent.allLives() <= rule.pendant.allLives() &&
           playAlike({catalogue_.numberOf(rule.pendant), 0},
                     {catalogue_.numberOf(rule.equivalent), trees_.heapOf(rule.heap)});
}

void PlainPendants::add(const Rule& rule) {
    rules_.emplace(catalogue_.numberOf(rule.pendant), rule);
}

const std::vector<PlainPendants::Form>& PlainPendants::formsOf(std::size_t land) {
    std::vector<Form>& forms = forms_[land];
    if (!forms.empty()) {
        return forms;
    }
    std::vector<Form> met{{land, 0}};
    for (std::size_t next = 0; next < met.size(); ++next) {
        const Form form = met[next];
        bool isSimplest = true;
        for (const Cut& cut : cutsOf(catalogue_.land(form.land))) {
            if (const auto rule = rules_.find(catalogue_.numberOf(cut.pendant));
                rule != rules_.end()) {
                isSimplest = false;
                const Form simpler{catalogue_.numberOf(mended(cut, rule->second.equivalent)),
                                   form.heap ^ rule->second.heap};
                if (std::ranges::count(met, simpler) == 0) {
                    met.push_back(simpler);
                }
            }
        }
        forms.insert(isSimplest ? forms.begin() : forms.end(), form);
    }
    return forms;
}

// The other side of the shared spot can only use it up. If that leaves the same of both, whoever
// wins with the one wins with the other, by answering each move in it.
bool PlainPendants::playAlike(Play one, Play other) {
    if (one == other || !one.pendant || !other.pendant || cutOff(one) != cutOff(other)) {
        return one == other;
    }
    const std::pair<Play, Play> both = std::minmax(one, other);
    if (!alike_.contains(both)) {
        alike_[both] = isAnswered(one, other) && isAnswered(other, one);
    }
    return alike_[both];
}

// Each move has its like in the copy, or a reply that plays like the copy.
bool PlainPendants::isAnswered(Play moving, Play copy) {
    if (trees_.isMisere() && optionsOf(copy).empty() && !isWonAlone(moving)) {
        return false;
    }
    return std::ranges::all_of(optionsOf(moving), [&](Play moved) {
        const auto isLike = [&](Play like) { return playAlike(moved, like); };
        const auto leadsBack = [&](Play reply) { return playAlike(reply, copy); };
        return std::ranges::any_of(optionsOf(copy), isLike) ||
               std::ranges::any_of(optionsOf(moved), leadsBack);
    });
}

bool PlainPendants::isWonAlone(Play play) {
    const std::set<Play>& options = optionsOf(play);
    return options.empty() ||
           !std::ranges::all_of(options, [this](Play option) { return isWonAlone(option); });
}

PlainTrees::Tree PlainPendants::cutOff(Play play) {
    if (!cutOffs_.contains(play.pendant.value())) {
        PlainPosition left = catalogue_.land(*play.pendant);
        left.lives[std::ranges::find_if(left.regions, isStem)->boundaries[0][0]] = 0;
        std::erase_if(left.regions, isStem);
        cutOffs_[*play.pendant] = trees_.treeOf(left);
    }
    return trees_.sumOf(cutOffs_[*play.pendant], play.beside);
}

const std::set<PlainPendants::Play>& PlainPendants::optionsOf(Play play) {
    const auto [known, isNew] = options_.try_emplace(play);
    std::set<Play>& options = known->second;
    if (!isNew) {
        return options;
    }
    for (const PlainTrees::Tree tree : trees_.optionsOf(play.beside)) {
        options.insert({play.pendant, tree});
    }
    const auto addUnlessInStem = [&](const PlainPosition& after) {
        if (std::ranges::none_of(after.regions, isStem)) {
            return false;
        }
        Play option{std::nullopt, play.beside};
        for (const PlainPosition& land : plainLandsOf(after)) {
            const auto stem = std::ranges::find_if(land.regions, isStem);
            if (stem == land.regions.end()) {
                option.beside = trees_.sumOf(option.beside, trees_.treeOf(land));
            } else if (!stem->boundaries.empty()) {
                option.pendant = catalogue_.numberOf(land);
            }
        }
        options.insert(option);
        return false;
    };
    if (play.pendant) {
        anyPlainMove(catalogue_.land(*play.pendant), addUnlessInStem);
    }
    return options;
}

} // namespace napkin::test
