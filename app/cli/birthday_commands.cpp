#include "app/cli/commands.h"
#include "app/cli/questions.h"
#include "engine/birthday/chance.h"
#include "engine/common/error.h"

#include <iostream>
#include <memory>

namespace napkin::cli {
namespace {

constexpr auto fractionPastLimit =
    ErrorKind("birthday.use-decimal", "%1 Add --decimal for the decimal alone.");

struct BirthdayOptions {
    std::optional<std::string> question;
    std::string days = std::to_string(birthday::daysInAYear);
    bool decimal = false;
    std::optional<std::string> share;
    std::string chance;
};

std::string fractionAndDecimal(const birthday::Question& question) {
    try {
        const auto [fraction, rounded] = birthday::exactChance(question);
        return numerator(fraction).str() + '/' + denominator(fraction).str() + " (" +
               rounded.decimal + ')';
    } catch (const Error& error) {
        if (error.code() == "birthday.fraction-too-long") {
            throw Error(fractionPastLimit, {error.what()});
        }
        throw;
    }
}

void runBirthday(const BirthdayOptions& options) {
    using namespace birthday;
    const Count days = readCount(options.days);
    if (options.share) {
        std::cout << leastPeople(readCount(*options.share), readChance(options.chance), days)
                  << '\n';
        return;
    }
    answer(options.question, [&](const std::string& text) {
        const Question question = readQuestion(text, days);
        return options.decimal ? sharedChance(question).decimal : fractionAndDecimal(question);
    });
}

} // namespace

void addBirthdayCommand(CLI::App& app) {
    const auto options = std::make_shared<BirthdayOptions>();
    CLI::App& command =
        *app.add_subcommand("birthday", "The chance that at least K of N people share a birthday");
    auto* question = command.add_option("question", options->question,
                                        "\"K, N\"; if left out, each line of standard input");
    command.add_option("--days", options->days, "Equally likely days, such as 12 or 2^64")
        ->type_name("D")
        ->capture_default_str();
    auto* decimal = command.add_flag("--decimal", options->decimal,
                                     "The decimal alone, for questions too large for a fraction");
    auto* share =
        command.add_option("--share", options->share, "With --chance: the least N for this K")
            ->type_name("K");
    auto* chance =
        command.add_option("--chance", options->chance, "The chance to reach, such as 0.5 or 1/2")
            ->type_name("P");
    share->needs(chance)->excludes(question, decimal);
    chance->needs(share);
    command.callback([options] { runBirthday(*options); });
}

} // namespace napkin::cli
