#include "engine/sprouts/solver/detail/book/proof_book.h"
#include "engine/sprouts/solver/detail/position/notation.h"
#include "engine/sprouts/solver/detail/search/convention.h"
#include "tests/support/suite.h"

#include <bit>

using namespace napkin;
using namespace napkin::sprouts;
using namespace napkin::sprouts::solver_detail;

namespace {

/// Plays every move of a land and knows nothing of pendants. Gives nimbers, or misère trees.
class WholeGames {
public:
    explicit WholeGames(Variant variant) : isMisere_(variant == Variant::Misere) {}

    Tree valueOf(const Sum& lands) {
        Tree sum = lands.heap;
        for (const Key land : lands.parts()) {
            sum = isMisere_ ? trees_.sumOf(sum, valueOf(land)) : sum ^ valueOf(land);
        }
        return sum;
    }

private:
    Tree valueOf(Key land) {
        if (const auto known = values_.find(land); known != values_.end()) {
            return known->second;
        }
        std::vector<Sum> children;
        generator_->forEachChild(land, [&](const Sum& child) {
            children.push_back(child);
            return true;
        });
        std::vector<Tree> options;
        std::uint64_t nimbers = 0;
        for (const Sum& child : children) {
            options.push_back(valueOf(child));
            nimbers |= std::uint64_t{1} << (options.back() % 64);
        }
        const Tree value =
            isMisere_ ? trees_.withOptions(options) : static_cast<Tree>(std::countr_one(nimbers));
        values_.emplace(land, value);
        return value;
    }

    bool isMisere_;
    ReducedTrees trees_;
    std::unique_ptr<MoveGenerator> generator_ = std::make_unique<MoveGenerator>();
    StringMap<Tree> values_;
};

/// `context` has an `A` for the shared spot.
Sum hungFrom(QString context, Key pendant) {
    const auto onStem = QString::fromStdString(writeLands(Sum(pendant, 0)));
    if (!onStem.contains('|')) {
        return readLands(context.replace('A', '2').toStdString());
    }
    return readLands((context + onStem.mid(onStem.indexOf('|'))).toStdString());
}

} // namespace

class PendantTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleHoldsInWholeGames() {
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            WholeGames games(variant);
            for (const auto& [pendant, equivalent, heap] : shippedPendants(variant).rules()) {
                for (const char* context : {"2A", "1A", "A22", "XYA|XY"}) {
                    Sum simpler = hungFrom(context, equivalent);
                    simpler.heap = heap;
                    QVERIFY2(games.valueOf(hungFrom(context, pendant)) == games.valueOf(simpler),
                             (writeLands(Sum(pendant, 0)) + " from " + context).c_str());
                }
            }
        }
    }

    void simplifiedMovesLeaveTheSameGames() {
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            WholeGames games(variant);
            const auto literal = std::make_unique<MoveGenerator>();
            const auto simplifying = std::make_unique<MoveGenerator>(&shippedPendants(variant));
            std::vector<Sum> positions{readLands("0*4"), readLands("0.A.B|1A|BC|0.C")};
            int changed = 0;
            for (std::size_t next = 0; next < 2'000; ++next) {
                const Sum position = positions.at(next);
                for (const Key land : position.parts()) {
                    const Sum simpler = simplifying->landsOf(land);
                    QCOMPARE(games.valueOf(simpler), games.valueOf(Sum(land, 0)));
                    changed += simpler != Sum(land, 0) ? 1 : 0;
                    literal->forEachChild(land, [&](const Sum& child) {
                        positions.push_back(child);
                        return true;
                    });
                }
            }
            QCOMPARE_GT(changed, 200);
        }
    }
};

NAPKIN_SUITE(PendantTableTest)
#include "pendant_table_test.moc"
