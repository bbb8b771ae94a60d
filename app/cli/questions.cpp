#include "app/cli/questions.h"

#include "engine/common/error.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace napkin::cli {

void answer(const std::optional<std::string>& question, const Answerer& answerer) {
    if (question) {
        std::cout << answerer(*question) << '\n';
        return;
    }
    bool anyRefused = false;
    int lineNumber = 1;
    for (std::string line; std::getline(std::cin, line); ++lineNumber) {
        try {
            const bool blank = line.find_first_not_of(" \t\r") == std::string::npos;
            std::cout << (blank ? "" : answerer(line));
        } catch (const Error& error) {
            std::cerr << "napkin-cli: line " << lineNumber << ": " << error.what() << '\n';
            anyRefused = true;
        }
        std::cout << '\n' << std::flush;
    }
    if (anyRefused) {
        throw CLI::RuntimeError(exitRefused);
    }
}

} // namespace napkin::cli
