#include "engine/common/file.h"
#include "engine/sprouts/solver/book.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace napkin;
using namespace napkin::sprouts;

class CheckpointTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::int64_t steps_ = 0;

    std::filesystem::path path() const {
        return pathNamed(folder_->filePath("search.checkpoint").toStdString());
    }

    /// The search saves at every report, and is cut off after so many steps.
    SolverSettings lasting(std::int64_t mostSteps = std::numeric_limits<std::int64_t>::max()) {
        steps_ = 0;
        return {.threads = 1,
                .useBook = false,
                .checkpoint = path(),
                .checkpointInterval = std::chrono::seconds(0),
                .onReport = [this, mostSteps](const SearchReport& report) {
                    steps_ = report.steps;
                    if (steps_ >= mostSteps) {
                        throw Stopped();
                    }
                }};
    }

    static Outcome solve(Variant variant, const char* position, const SolverSettings& settings) {
        Solver solver(settings);
        return variant == Variant::Misere ? solver.misereOutcome(position)
                                          : solver.normalOutcome(position);
    }

private slots:
    void init() { folder_.emplace(); }

    void aSearchGoesOnWithLittleLost() {
        for (const auto& [variant, position] :
             {std::pair(Variant::Normal, "0*14"), {Variant::Misere, "0*14"}}) {
            init();
            QCOMPARE(solve(variant, position, lasting()), Outcome::Loss);
            const std::int64_t whole = steps_;
            init();
            QVERIFY_THROWS_EXCEPTION(Stopped, solve(variant, position, lasting(whole * 3 / 4)));
            QCOMPARE(solve(variant, position, lasting()), Outcome::Loss);
            QCOMPARE_LT(steps_, whole * 2 / 3);
        }
    }

    // A book numbers the misère trees in its own way.
    void aBookBuiltOnAnotherSearchsCheckpointVerifies() {
        std::string book = emptyBook(Variant::Misere);
        const auto save = [&](std::size_t /*spots*/, std::string_view longer) { book = longer; };
        addStartsToBook(std::string(book), std::array<std::size_t, 1>{8}, {.threads = 1}, save);
        solve(Variant::Misere, "0*11", lasting());
        QVERIFY(exists(path()));
        addStartsToBook(std::string(book), std::array<std::size_t, 2>{10, 11}, lasting(), save);
        QCOMPARE(verifyBook(book).starts, 3U);
    }

    void aNameThatCannotBeSavedIsRefusedBeforeAnySearch() {
        Solver solver({.checkpoint = path() / "missing folder"});
        QCOMPARE(test::refusalOf([&] { solver.normalOutcome("0*3"); }), "file.not-saved");
    }

    void aDamagedOrForeignFileIsRefusedAndLeftAlone() {
        QVERIFY_THROWS_EXCEPTION(Stopped, solve(Variant::Normal, "0*13", lasting(1)));
        QCOMPARE(test::refusalOf([&] { solve(Variant::Misere, "0*3", lasting()); }),
                 "checkpoint.normal");
        const std::string whole = readFile(path(), 10);
        std::string flipped = whole;
        flipped[whole.size() / 2] ^= 1;
        for (const std::string& bytes : {flipped, whole.substr(0, whole.size() - 1), {}}) {
            replaceFile(path(), bytes);
            QCOMPARE(test::refusalOf([&] { solve(Variant::Normal, "0*3", lasting()); }),
                     "checkpoint.foreign");
            QVERIFY(readFile(path(), 10) == bytes);
        }
    }
};

NAPKIN_SUITE(CheckpointTest)
#include "checkpoint_test.moc"
