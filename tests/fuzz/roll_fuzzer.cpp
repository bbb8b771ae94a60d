#include "engine/common/error.h"
#include "engine/dice/notation.h"
#include "engine/dice/throwing.h"

#include <cstdlib>

namespace {

using namespace napkin;

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void checkReadsBack(const dice::Roll& roll, dice::Spelling spelling) {
    try {
        require(dice::spell(dice::readRoll(dice::spell(roll, spelling))) == dice::spell(roll));
    } catch (const Error& error) {
        // A spelling may be a little longer or deeper than what was typed.
        require(error.code() == "dice.too-long" || error.code() == "dice.too-deep");
    }
}

void checkThrowIsInRange(const dice::Roll& roll) {
    Random random(1);
    const dice::Total total = *dice::throwAtRandom(roll, random).total();
    const auto [least, greatest] = dice::rangeOf(roll.whole());
    require(total >= least.value_or(total) && total <= greatest.value_or(total));
}

} // namespace

// The input is a roll, and perhaps on a second line the faces thrown.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view input(data, size);
    const std::string_view text = input.substr(0, input.find('\n'));
    try {
        dice::readShorthand(text);
        const dice::Roll roll = dice::readRoll(text);
        checkReadsBack(roll, dice::Spelling::Compact);
        checkReadsBack(roll, dice::Spelling::Readable);
        checkThrowIsInRange(roll);
        dice::readThrow(roll, input.substr(text.size()));
    } catch (const Error& error) {
        const Place place = error.place().value_or(Place{});
        require(place.offset + place.length <= size);
    }
    return 0;
}
