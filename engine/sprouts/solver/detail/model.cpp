#include "engine/sprouts/solver/detail/model.h"

#include <memory>

namespace napkin::sprouts::detail {

Sum modelOf(const Sum& lands, LandMover& mover) {
    constexpr Index mostUntouchedKept = 5;
    constexpr std::array<char, 4> landOfOneMove{0, oneLine, endOfBoundary, endOfRegion};
    const auto sketch = std::make_unique<Sketch>();
    Sum model;
    bool isOdd = false;
    for (const Key land : lands.parts()) {
        std::string thinned(land);
        for (std::size_t region = 0; region < land.size();
             region = land.find(endOfRegion, region + 1) + 1) {
            for (; valueOf(thinned[region]) > mostUntouchedKept; isOdd = !isOdd) {
                thinned[region] = static_cast<char>(thinned[region] - 3);
            }
        }
        sketch->read(thinned);
        model.add(mover.landsOf(*sketch));
    }
    if (isOdd) {
        model.add(Key(landOfOneMove.data(), landOfOneMove.size()));
    }
    return model;
}

} // namespace napkin::sprouts::detail
