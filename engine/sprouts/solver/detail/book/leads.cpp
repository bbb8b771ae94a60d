#include "engine/sprouts/solver/detail/book/leads.h"

#include "engine/sprouts/solver/detail/position/notation.h"

#include <sstream>

namespace napkin::sprouts::solver_detail {

std::vector<Sum> leadsFor(std::size_t spots, Variant variant) {
    std::istringstream lines(
#include "leads.txt.inc"
    );
    const std::string start = std::to_string(spots) + ' ';
    std::vector<Sum> leads;
    for (std::string line; std::getline(lines, line);) {
        if (variant == Variant::Normal && line.starts_with(start)) {
            leads.push_back(readLands(line.substr(start.size())));
        }
    }
    return leads;
}

} // namespace napkin::sprouts::solver_detail
