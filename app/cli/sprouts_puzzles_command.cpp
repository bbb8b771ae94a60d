#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/output_files.h"
#include "engine/sprouts/record/saved_game.h"
#include "engine/sprouts/teaching/field_guide.h"
#include "engine/sprouts/teaching/puzzles.h"

#include <iomanip>
#include <iostream>
#include <sstream>

namespace napkin::cli {
namespace {

void savePuzzles(const std::filesystem::path& folder, const OutputFiles& files) {
    makeFolder(folder);
    for (int number = 0; const sprouts::Puzzle& puzzle : sprouts::shippedPuzzles()) {
        const sprouts::Sheet sheet = puzzle.draw();
        sprouts::SavedTree saved{sprouts::GameTree(sheet)};
        saved.players.at(1 - sheet.moves().size() % 2) = nameOf(sprouts::Level::Perfect);
        std::ostringstream name;
        name << "puzzle-" << std::setfill('0') << std::setw(3) << ++number << ".sprouts";
        const std::string path = files.save(folder / name.str(), writeSavedTree(saved));
        std::cout << path << '\t' << puzzle.grade << '\n';
    }
}

} // namespace

void addSproutsPuzzlesCommand(CLI::App& parent) {
    struct Options {
        std::string folder;
        std::optional<std::uint64_t> seed;
        std::optional<std::uint64_t> censusSeed;
        OutputFiles files;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *parent.add_subcommand("puzzles", "Save the puzzles, or find new ones");
    CLI::App& task = *command.add_option_group("Task");
    task.add_option("--out", options->folder, "Save each shipped puzzle as a game in this folder");
    task.add_option("--find", options->seed, "Print the puzzles that this seed finds; 1 is shipped")
        ->transform(decimal());
    task.add_option("--count-lands", options->censusSeed,
                    "Print the commonest small lands in this seed's games; 1 is the field guide")
        ->transform(decimal());
    task.require_option(1);
    options->files.addFlagTo(command);
    command.callback([options] {
        if (options->seed) {
            std::cout << sprouts::findPuzzles(*options->seed);
        } else if (options->censusSeed) {
            std::cout << sprouts::countSmallLands(*options->censusSeed);
        } else {
            savePuzzles(pathNamed(options->folder), options->files);
        }
    });
}

} // namespace napkin::cli
