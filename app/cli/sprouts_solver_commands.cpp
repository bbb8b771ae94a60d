#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/output_files.h"
#include "app/cli/paths.h"
#include "app/cli/questions.h"
#include "engine/common/error.h"
#include "engine/common/file.h"
#include "engine/sprouts/solver/book.h"

#include <chrono>
#include <filesystem>
#include <iostream>
#include <numeric>
#include <ranges>

namespace napkin::cli {
namespace {

using sprouts::Variant;

/// The first level is the question itself, with its one option.
std::string describe(const sprouts::SearchReport& report) {
    std::string line = "searching: " + std::to_string(report.steps / 1'000'000) +
                       " million steps, " + std::to_string(report.bytes / 1'000'000) +
                       " MB, moves refuted along the main line:";
    for (const auto& [settled, options] : report.mainLine | std::views::drop(1)) {
        line += ' ' + std::to_string(settled) + '/' + std::to_string(options);
    }
    return line;
}

void addSearchOptions(CLI::App& command, sprouts::SolverSettings& settings) {
    using Clock = std::chrono::steady_clock;
    settings.onReport = [told = Clock::now()](const sprouts::SearchReport& report) mutable {
        if (Clock::now() - told >= std::chrono::seconds(5)) {
            told = Clock::now();
            std::cerr << describe(report) << '\n';
        }
    };
    command.add_option("--threads", settings.threads, "How many threads search [one a core]")
        ->transform(decimal())
        ->check(CLI::Range(1, 256));
    command
        .add_option_function<std::size_t>(
            "--memory",
            [&settings](std::size_t megabytes) { settings.memoryBytes = megabytes * 1'000'000; },
            "The memory limit in megabytes [1000]")
        ->transform(decimal())
        ->check(CLI::Range(64, 1'000'000));
}

void addCheckpointInterval(CLI::App& command, sprouts::SolverSettings& settings) {
    command
        .add_option_function<int>(
            "--checkpoint-every",
            [&settings](int seconds) {
                settings.checkpointInterval = std::chrono::seconds(seconds);
            },
            "Seconds between checkpoints [300]")
        ->transform(decimal())
        ->check(CLI::Range(0, 1'000'000));
}

void mentionCheckpoint(const std::filesystem::path& path) {
    if (std::error_code ignored; exists(path, ignored)) {
        std::cerr << "going on from " << nameOfPath(path) << '\n';
    }
}

void addSolveCommand(CLI::App& parent) {
    struct Options {
        std::optional<std::string> position;
        bool misere = false;
        bool nimber = false;
        sprouts::SolverSettings settings;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *parent.add_subcommand("solve", "Prove who wins a position");
    command.add_option("POSITION", options->position, "Such as 0*5, or 0.AB|AB");
    CLI::Option* misere = command.add_flag("--misere", options->misere, "Whoever moves last loses");
    command.add_flag("--nimber", options->nimber, "Print the nimber")->excludes(misere);
    command.add_flag_callback(
        "--no-book", [options] { options->settings.useBook = false; }, "Prove it from scratch");
    command.add_option_function<std::string>(
        "--checkpoint",
        [options](const std::string& name) { options->settings.checkpoint = pathNamed(name); },
        "Go on from this file, and keep what is proven in it");
    addCheckpointInterval(command, options->settings);
    addSearchOptions(command, options->settings);
    command.callback([options] {
        mentionCheckpoint(options->settings.checkpoint);
        sprouts::Solver solver(options->settings);
        answer(options->position, [&](const std::string& position) -> std::string {
            if (options->nimber) {
                return std::to_string(solver.nimber(position));
            }
            const sprouts::Outcome outcome =
                options->misere ? solver.misereOutcome(position) : solver.normalOutcome(position);
            return outcome == sprouts::Outcome::Win ? "win" : "loss";
        });
    });
}

std::string readBookFile(const std::filesystem::path& path) {
    constexpr std::size_t mostMegabytes = 1000;
    return readFile(path, mostMegabytes);
}

sprouts::BookSummary verifyBookFile(const std::filesystem::path& path) {
    const std::string book = readBookFile(path);
    try {
        return sprouts::verifyBook(book);
    } catch (const Error& error) {
        throw std::runtime_error(nameOfPath(path) + ": " + error.what());
    }
}

void buildBookFile(const std::filesystem::path& path, Variant variant, std::size_t spots,
                   const std::vector<std::size_t>& more, sprouts::SolverSettings settings) {
    if (!std::filesystem::exists(path)) {
        replaceFile(path, sprouts::emptyBook(variant));
    }
    if (verifyBookFile(path).variant != variant) {
        throw std::runtime_error(nameOfPath(path) + " is a book for the other kind of play.");
    }
    const auto save = [&](std::size_t proven, std::string_view book) {
        replaceFile(path, book);
        std::cerr << nameOfPath(path) << ": proved the " << proven << "-spot game\n";
    };
    std::vector<std::size_t> starts(spots);
    std::iota(starts.begin(), starts.end(), 1);
    starts.insert(starts.end(), more.begin(), more.end());
    settings.checkpoint = std::filesystem::path(path).replace_extension(".checkpoint");
    mentionCheckpoint(settings.checkpoint);
    sprouts::addStartsToBook(readBookFile(path), starts, settings, save);
    std::filesystem::remove(settings.checkpoint);
    std::cout << nameOfPath(path) << '\n';
}

void addBookBuildCommand(CLI::App& parent) {
    struct Options {
        std::string folder = ".";
        std::size_t spots = 20;
        std::vector<std::size_t> more;
        std::size_t misereSpots = 12;
        sprouts::SolverSettings settings;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *parent.add_subcommand(
        "build", "Make normal.book and misere.book, or go on with those that are there");
    command.add_option("--out", options->folder, "The folder of the books [.]");
    command.add_option("--spots", options->spots, "The largest normal start [20]")
        ->transform(decimal())
        ->check(CLI::Range(0, 64));
    command.add_option("--also", options->more, "Larger normal starts, such as 52,53")
        ->delimiter(',')
        ->transform(decimal())
        ->check(CLI::Range(1, 64));
    command.add_option("--misere-spots", options->misereSpots, "The largest misère start [12]")
        ->transform(decimal())
        ->check(CLI::Range(0, 64));
    addCheckpointInterval(command, options->settings);
    addSearchOptions(command, options->settings);
    command.callback([options] {
        const auto& [name, spots, more, misereSpots, settings] = *options;
        const std::filesystem::path folder = pathNamed(name);
        makeFolder(folder);
        buildBookFile(folder / "normal.book", Variant::Normal, spots, more, settings);
        buildBookFile(folder / "misere.book", Variant::Misere, misereSpots, {}, settings);
    });
}

void addBookPruneCommand(CLI::App& parent) {
    struct Options {
        std::string book;
        std::string out;
        OutputFiles files;
        sprouts::SolverSettings settings;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *parent.add_subcommand("prune", "Drop the entries that no start needs");
    command.add_option("FILE", options->book, "The book")->required();
    command.add_option("--out", options->out, "Where to save the smaller book")->required();
    options->files.addFlagTo(command);
    addSearchOptions(command, options->settings);
    command.callback([options] {
        const std::filesystem::path book = pathNamed(options->book);
        options->files.requireWritable(pathNamed(options->out));
        const std::size_t entries = verifyBookFile(book).entries;
        const std::string pruned = sprouts::prunedBook(readBookFile(book), options->settings);
        std::cerr << "kept " << sprouts::verifyBook(pruned).entries << " of " << entries
                  << " entries\n";
        std::cout << options->files.save(pathNamed(options->out), pruned) << '\n';
    });
}

void printVerified(const sprouts::BookSummary& summary) {
    const auto [variant, starts, entries] = summary;
    std::cout << (variant == Variant::Misere ? "misere: " : "normal: ") << starts << " starts and "
              << entries << " entries verified\n";
}

void addBookVerifyCommand(CLI::App& parent) {
    const auto files = std::make_shared<std::vector<std::string>>();
    CLI::App& command = *parent.add_subcommand("verify", "Check every entry without searching");
    command.add_option("FILE", *files, "Books to check in place of the built-in ones");
    command.callback([files] {
        if (files->empty()) {
            printVerified(sprouts::verifyBook(sprouts::shippedBook(Variant::Normal)));
            printVerified(sprouts::verifyBook(sprouts::shippedBook(Variant::Misere)));
        }
        for (const std::string& file : *files) {
            printVerified(verifyBookFile(pathNamed(file)));
        }
    });
}

} // namespace

void addSproutsSolverCommands(CLI::App& sprouts) {
    addSolveCommand(sprouts);
    CLI::App& book = *sprouts.add_subcommand("book", "Make and check the opening book");
    book.require_subcommand(1);
    addBookBuildCommand(book);
    addBookPruneCommand(book);
    addBookVerifyCommand(book);
}

} // namespace napkin::cli
