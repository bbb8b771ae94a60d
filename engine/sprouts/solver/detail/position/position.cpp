#include "engine/sprouts/solver/detail/position/position.h"

namespace napkin::sprouts::solver_detail {

void Position::read(Key land) {
    clear();
    for (std::size_t at = 0; at < land.size(); ++at) {
        const Index untouched = byteValue(land[at]);
        while (land[++at] != endOfRegion) {
            if (land[at] == endOfBoundary) {
                closeBoundary();
            } else {
                add(byteValue(land[at]));
            }
        }
        closeRegion(untouched);
    }
}

Index livesOf(Key land) {
    Index halves = 0;
    for (std::size_t at = 0; at < land.size(); ++at) {
        halves += 6 * byteValue(land[at]);
        while (land[++at] != endOfRegion) {
            const Symbol symbol = byteValue(land[at]);
            halves += symbol == oneLine ? 4U : 0U;
            halves += symbol == twoLines ? 2U : 0U;
            halves += symbol >= firstName ? 1U : 0U;
        }
    }
    return halves / 2;
}

} // namespace napkin::sprouts::solver_detail
