#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/questions.h"
#include "engine/common/error.h"
#include "engine/dice/moments.h"
#include "engine/dice/notation.h"
#include "engine/dice/simplify.h"

namespace napkin::cli {
namespace {

constexpr auto noDiceBudget =
    ErrorKind("cli.no-dice-budget",
              "Ask “N K R”, as in “40 6 10”, or give a roll with --max-dice or --stats.");

struct DiceOptions {
    std::optional<std::string> question;
    std::optional<int> budget;
    bool mixed = false;
    bool stats = false;
};

std::string diceStats(const dice::Roll& roll) {
    const auto [mean, variance] = dice::momentsOf(roll.whole());
    return dice::spell(roll) + '\t' + mean.exact + '\t' + variance.exact;
}

std::string diceReplacement(const dice::Roll& roll, int budget, bool mixed) {
    const auto simpler =
        dice::simplify(roll, mixed ? dice::Allowance::mixed(budget) : dice::Allowance{budget});
    return simpler ? dice::spell(*simpler) : std::string(dice::noExactAnswer);
}

std::string answerDice(const DiceOptions& options, const std::string& question) {
    if (options.stats) {
        return diceStats(dice::readRoll(question));
    }
    if (options.budget) {
        return diceReplacement(dice::readRoll(question), *options.budget, options.mixed);
    }
    const auto shorthand = dice::readShorthand(question);
    if (!shorthand) {
        throw Error(noDiceBudget);
    }
    return diceReplacement(shorthand->roll, shorthand->budget, options.mixed);
}

} // namespace

void addDiceCommand(CLI::App& app) {
    const auto options = std::make_shared<DiceOptions>();
    CLI::App& command =
        *app.add_subcommand("dice", "Replace a roll by fewer dice with the same mean and variance");
    command.add_option("QUESTION", options->question,
                       "\"N K R\" for NdK with at most R dice, or a roll such as 10d6+2d8+40; "
                       "read from standard input if left out");
    CLI::Option* budget =
        command.add_option("--max-dice", options->budget, "The most dice for each damage type")
            ->type_name("R")
            ->transform(decimal());
    CLI::Option* mixed =
        command.add_flag("--mixed", options->mixed, "Also use d4, d6, d8, d10, d12 and d20");
    command.add_flag("--stats", options->stats, "Print the roll as understood, mean and variance")
        ->excludes(budget, mixed);
    command.callback([options] {
        answer(options->question,
               [&](const std::string& question) { return answerDice(*options, question); });
    });
}

} // namespace napkin::cli
