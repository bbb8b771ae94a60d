#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace napkin::test {

using Row = std::vector<std::string>;

/// The rows of a tab-separated file in tests/data, without its comment lines.
inline std::vector<Row> readTable(const std::string& name) {
    std::ifstream file(NAPKIN_TEST_DATA "/" + name);
    std::vector<Row> rows;
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with('#')) {
            std::istringstream cells(line);
            Row& row = rows.emplace_back();
            for (std::string cell; std::getline(cells, cell, '\t');) {
                row.push_back(cell);
            }
        }
    }
    if (rows.empty()) {
        throw std::runtime_error("no rows in " + name);
    }
    return rows;
}

} // namespace napkin::test
