#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/output_files.h"
#include "engine/sprouts/drawing/tidy.h"
#include "engine/sprouts/play/turn.h"
#include "engine/sprouts/record/saved_game.h"

#include <ctime>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>

namespace napkin::cli {
namespace {

using sprouts::Level;
using sprouts::Variant;

struct PlayOptions {
    std::size_t spots = 0;
    std::array<std::string, 2> levels;
    std::size_t games = 1;
    std::uint64_t seed = 1;
    std::string folder;
    std::string variant = "normal";
    bool everyMove = false;
    bool tidy = false;
    OutputFiles files;
};

CLI::Validator levelName() {
    const std::string names = "{random,easy,medium,perfect,1-8}";
    return {[names](const std::string& name) {
                return sprouts::levelNamed(name) ? "" : name + " not in " + names;
            },
            names};
}

std::map<std::string, Variant> variantsByName() {
    return {
        {"normal", Variant::Normal}, {"misere", Variant::Misere}, {"brussels", Variant::Brussels}};
}

void playOneGame(const PlayOptions& options, sprouts::Sheet sheet, Random& seeds,
                 const std::filesystem::path& path) {
    const std::array<Level, 2> levels{sprouts::levelNamed(options.levels[0]).value(),
                                      sprouts::levelNamed(options.levels[1]).value()};
    const auto save = [&](const std::filesystem::path& file) {
        options.files.save(file, sprouts::writeSavedTree({sprouts::GameTree(sheet),
                                                          {nameOf(levels[0]), nameOf(levels[1])}}));
    };
    const auto savePicture = [&] {
        if (options.everyMove) {
            save(std::filesystem::path(path).replace_extension(
                std::to_string(sheet.moves().size()) + ".sprouts"));
        }
    };
    options.files.requireWritable(path);
    std::array<sprouts::Player, 2> players{{{levels[0], seeds.next()}, {levels[1], seeds.next()}}};
    std::clock_t slowest = 0;
    while (!sheet.board().isOver()) {
        savePicture();
        const std::clock_t start = std::clock();
        const sprouts::Sheet drawn = drawComputerMove(players.at(sheet.moves().size() % 2), sheet);
        sheet = (options.tidy ? tidied(drawn) : withRoomMade(drawn)).sheet;
        slowest = std::max(slowest, std::clock() - start);
    }
    savePicture();
    save(path);
    std::cout << nameOfPath(path) << '\t'
              << (sheet.board().winner() == sprouts::Side::First ? "first" : "second") << '\t'
              << sheet.moves().size() << '\t' << slowest * 1000 / CLOCKS_PER_SEC << '\n'
              << std::flush;
}

void playGames(const PlayOptions& options) {
    const sprouts::Sheet start(options.spots, variantsByName().at(options.variant));
    makeFolder(pathNamed(options.folder));
    Random seeds(options.seed);
    for (std::size_t game = 1; game <= options.games; ++game) {
        std::ostringstream name;
        name << options.variant << '-' << options.spots << "-seed" << options.seed << '-'
             << std::setfill('0') << std::setw(4) << game << ".sprouts";
        playOneGame(options, start, seeds, pathNamed(options.folder) / name.str());
    }
}

} // namespace

void addSproutsPlayCommand(CLI::App& parent) {
    const auto options = std::make_shared<PlayOptions>();
    CLI::App& command = *parent.add_subcommand("play", "Play, draw and save whole games");
    const CLI::Range count(0, 1'000'000'000);
    command.add_option("--spots", options->spots, "1 to 50, or 1 to 8 crosses")
        ->required()
        ->transform(decimal())
        ->check(count);
    command.add_option("--first", options->levels[0], "The first player")
        ->required()
        ->check(levelName());
    command.add_option("--second", options->levels[1], "The second player")
        ->required()
        ->check(levelName());
    command.add_option("--games", options->games, "How many games [1]")
        ->transform(decimal())
        ->check(count);
    command.add_option("--seed", options->seed, "The same seed repeats the games [1]")
        ->transform(decimal());
    command.add_option("--out", options->folder, "The folder for the games")->required();
    command.add_option("--variant", options->variant, "[normal]")
        ->check(CLI::IsMember(variantsByName()));
    command.add_flag("--every-move", options->everyMove,
                     "Also save the picture after each move, as NAME.0.sprouts and so on");
    command.add_flag("--tidy", options->tidy, "Tidy the whole board after each move");
    options->files.addFlagTo(command);
    command.callback([options] { playGames(*options); });
}

} // namespace napkin::cli
