#include "ui/sprouts/match/winning_moves.h"

#include "engine/sprouts/drawing/router.h"
#include "engine/sprouts/record/notation.h"
#include "ui/sprouts/match/chances.h"

namespace napkin::ui {

using namespace sprouts;
using namespace std::chrono_literals;

namespace {

constexpr std::size_t mostMovesListed = 300;
constexpr auto timeToListMoves = 10s;
constexpr auto timeBetweenLists = 1s;
constexpr auto timeToGlanceAtMove = 200ms;
constexpr auto timeToJudgeMove = 3s;
constexpr auto timeToEstimateMove = 300ms;

} // namespace

WinningMoves::WinningMoves(Match& match, Review& review, QObject* parent)
    : QObject(parent), match_(match), review_(review) {
    connect(&match, &Match::positionChanged, this, &WinningMoves::forgetPosition);
    connect(&match, &Match::changed, this, &WinningMoves::followMatch);
    connect(&review, &Review::changed, this, &WinningMoves::followMatch);
    for (const BackgroundJob* job : {&valuing_, &drawingPointed_, &drawingPlayed_, &judging_}) {
        connect(job, &BackgroundJob::failed, &match, &Match::failed);
    }
}

void WinningMoves::setWanted(bool wanted) {
    wanted_ = wanted;
    followMatch();
}

void WinningMoves::forgetPosition() {
    valuing_.cancel();
    drawingPlayed_.cancel();
    firstLook_.reset();
    tally_ = {};
    pointAt({});
    consider({});
    emit listChanged();
}

void WinningMoves::followMatch() {
    if (!isShown()) {
        if (firstLook_) {
            forgetPosition();
        }
    } else if (!firstLook_) {
        firstLook_.emplace(timeToListMoves);
        proceed();
        emit listChanged();
    } else if (tally_.open > 0 && !valuing_.isRunning() &&
               review_.effort() == Review::Effort::UntilStopped) {
        proceed();
    }
}

void WinningMoves::proceed() {
    valuing_.start(
        [analysis = match_.analysis(), board = match_.board()](const TaskControl& task) {
            return tallyOf(board, analysis->valueAndRankMoves(board, timeBetweenLists, {task.stop}),
                           task);
        },
        [this](Tally tally) {
            tally_ = std::move(tally);
            if (tally_.open > 0 && !firstLook_.value().hasExpired()) {
                proceed();
            }
            review_.catchUp();
            emit listChanged();
        });
}

WinningMoves::Tally WinningMoves::tallyOf(const Board& board, const MoveValues& values,
                                          const TaskControl& task) {
    Tally tally{.all = values.moves.size(), .complete = values.complete};
    for (const auto& [move, winner] : values.moves) {
        task.throwIfStopped();
        tally.open += winner ? 0U : 1U;
        if (winner == board.toMove() && ++tally.winning <= mostMovesListed) {
            tally.entries.push_back({move, QString::fromStdString(spellMove(board, move))});
        }
    }
    std::ranges::stable_sort(tally.entries, {},
                             [](const Entry& entry) { return entry.spelling.size(); });
    if (tally.winning <= mostMovesListed) {
        for (const auto& [move, estimate] : values.likeliest) {
            tally.entries.push_back({move, QString::fromStdString(spellMove(board, move)),
                                     percentFor(board.toMove(), estimate)});
        }
    }
    return tally;
}

QString WinningMoves::summary() const {
    if (tally_.all == 0) {
        return tr("Thinking…");
    }
    const double percent =
        100 * static_cast<double>(tally_.winning) / static_cast<double>(tally_.all);
    const auto all = static_cast<int>(tally_.all);
    QStringList sentences;
    if (tally_.open == 0) {
        sentences << tr("Winning: %L1 of %Ln distinct move(s), or %L2%.", nullptr, all)
                         .arg(tally_.winning)
                         .arg(percent, 0, 'f', percent > 0 && percent < 1 ? 2 : 0);
    } else {
        sentences << tr("Proven to win: %L1. Still open: %L2 of %L3.")
                         .arg(tally_.winning)
                         .arg(tally_.open)
                         .arg(all);
    }
    if (!entries().empty() && entries().back().percent) {
        sentences << tr("Each estimate is that move’s own chance.");
    }
    if (!tally_.complete) {
        sentences << tr("There are more moves than Napkin can list.");
    } else if (tally_.winning > mostMovesListed) {
        sentences << tr("The list shows %L1 of them.").arg(tally_.entries.size());
    }
    return sentences.join(' ');
}

void WinningMoves::pointAt(std::optional<std::size_t> entry) {
    const std::optional<Move> move =
        entry && *entry < entries().size() ? std::optional(entries()[*entry].move) : std::nullopt;
    if (std::exchange(pointed_, move) == move) {
        return;
    }
    drawingPointed_.cancel();
    pointedLine_.clear();
    emit marksChanged();
    if (move) {
        drawingPointed_.start(
            [sheet = match_.sheet(), move](const TaskControl& task) {
                return drawMove(sheet, *move, Likeness::Exact, task)
                    .line(sheet.moves().size())
                    .points;
            },
            [this](Polyline line) {
                pointedLine_ = std::move(line);
                emit marksChanged();
            });
    }
}

void WinningMoves::play(std::size_t entry) {
    drawingPlayed_.start(
        [sheet = match_.sheet(), move = entries().at(entry).move](const TaskControl& task) {
            return drawMove(sheet, move, Likeness::Exact, task);
        },
        [this](Sheet next) { match_.play(std::move(next)); });
}

void WinningMoves::consider(const std::optional<Move>& move) {
    const std::optional<Move> judged = isShown() ? move : std::nullopt;
    if (std::exchange(considered_, judged) == judged) {
        return;
    }
    judging_.cancel();
    remark_.clear();
    emit marksChanged();
    if (judged) {
        judge(*judged, timeToGlanceAtMove);
    }
}

void WinningMoves::judge(const Move& move, Analysis::Time timeToProve) {
    judging_.start(
        [analysis = match_.analysis(), board = match_.board(), move,
         timeToProve](const TaskControl& task) {
            const Board next = board.after(move);
            const std::optional<Side> winner = analysis->winner(next, timeToProve, {task.stop});
            return winner ? Outlook(*winner)
                          : analysis->outlooks({&next, 1}, timeToEstimateMove, {task.stop}).front();
        },
        [this, move, timeToProve](const Outlook& outlook) {
            if (std::holds_alternative<Estimate>(outlook) && timeToProve < timeToJudgeMove) {
                judge(move, timeToJudgeMove);
            }
            remark_ = remarkOn(outlook);
            emit marksChanged();
        });
}

QString WinningMoves::remarkOn(const Outlook& outlook) const {
    const Side mover = match_.board().toMove();
    if (const Side* winner = std::get_if<Side>(&outlook)) {
        return *winner == mover ? tr("This move wins.") : tr("This move loses.");
    }
    return tr("The chance that this move wins is about %1% (estimated, not proven).")
        .arg(percentFor(mover, std::get<Estimate>(outlook)));
}

} // namespace napkin::ui
