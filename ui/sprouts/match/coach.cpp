#include "ui/sprouts/match/coach.h"

#include "engine/sprouts/drawing/router.h"
#include "engine/sprouts/play/turn.h"
#include "engine/sprouts/rules/lives.h"
#include "ui/sprouts/learning/reason_marks.h"
#include "ui/sprouts/learning/syllabus.h"
#include "ui/sprouts/learning/wording/reason_text.h"
#include "ui/sprouts/learning/wording/theme_text.h"
#include "ui/sprouts/match/chances.h"

namespace napkin::ui {

using namespace sprouts;

namespace {

/// The position is proven won, so the search for the move ends long before.
constexpr std::chrono::minutes timeForBetterMove(10);
constexpr std::chrono::milliseconds timeForEstimate(600);

/// The last line of `played` as it was drawn, if that still fits `before`; else drawn afresh.
Polyline lastLineOn(const Sheet& before, const Sheet& played, const TaskControl& task) {
    const std::size_t last = before.moves().size();
    const Move& move = played.moves().back();
    try {
        if (before.read(played.line(last)) == move) {
            return played.line(last).points;
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the spots have moved since
    }
    return drawMove(before, move, Likeness::Exact, task).line(last).points;
}

} // namespace

Coach::Coach(Match& match, Review& review, QObject* parent)
    : QObject(parent), match_(match), review_(review) {
    connect(&match, &Match::positionChanged, this, &Coach::forgetPosition);
    connect(&match, &Match::changed, this, &Coach::refresh);
    connect(&review, &Review::changed, this, &Coach::refresh);
    for (const BackgroundJob* job :
         {&hinting_, &advising_, &estimating_, &findingBetter_, &illustrating_}) {
        connect(job, &BackgroundJob::failed, &match, &Match::failed);
    }
}

void Coach::hint() {
    if (shown_.suggested) {
        match_.play(*shown_.suggested);
        return;
    }
    const bool goesInSteps = match_.isInExercise() && match_.context().judged;
    hintStep_ = goesInSteps && hintStep_ != HintStep::Move
                    ? static_cast<HintStep>(static_cast<int>(hintStep_) + 1)
                    : HintStep::Move;
    emit hinted();
    refresh();
}

QString Coach::nextHintStep() const {
    if (hasDottedLine()) {
        return tr("Play the hint");
    }
    if (hintStep_ == HintStep::None || !match_.isInExercise()) {
        return tr("Hint");
    }
    return hintStep_ == HintStep::Idea ? tr("Show where") : tr("Show the move");
}

void Coach::setTellingWhoWins(bool on) {
    tellingWhoWins_ = on;
    refresh();
}

void Coach::setShowingLands(bool on) {
    showingLands_ = on;
    refresh();
}

void Coach::forgetPosition() {
    advising_.cancel();
    estimating_.cancel();
    findingBetter_.cancel();
    advice_.reset();
    outlook_.reset();
    better_.reset();
    hinting_.cancel();
    hint_.reset();
    hintStep_ = HintStep::None;
}

void Coach::refresh() {
    hintStep_ = match_.isPersonsTurn() ? hintStep_ : HintStep::None;
    if (!hint_ && !hinting_.isRunning() && (hintStep_ != HintStep::None || thinksAhead())) {
        askForHint();
    }
    // A move that is no proven win has no idea to tell.
    if (hintStep_ != HintStep::None && hint_ && !hint_->theme) {
        hintStep_ = HintStep::Move;
    }
    const bool asked = tellingWhoWins_ || showingLands_;
    if (asked && !advice_ && !advising_.isRunning() && match_.isAtRest() &&
        !match_.board().isOver()) {
        askForAdvice();
    }
    if (tellingWhoWins_ && advice_ && !advice_->winner && !outlook_ && !estimating_.isRunning()) {
        askForEstimate();
    }
    if (comingMistake() && !better_ && !findingBetter_.isRunning()) {
        askForBetterMove();
    }
    illustrate();
    emit changed();
}

void Coach::askForAdvice() {
    advising_.start([analysis = match_.analysis(), board = match_.board()](
                        const TaskControl& task) { return verdictOn(board, *analysis, task); },
                    [this](Advice advice) {
                        advice_ = std::move(advice);
                        review_.catchUp();
                        refresh();
                    });
}

void Coach::askForEstimate() {
    estimating_.start(
        [analysis = match_.analysis(), board = match_.board()](const TaskControl& task) {
            return analysis->outlooks({&board, 1}, timeForEstimate, {task.stop}).front();
        },
        [this](Outlook outlook) {
            outlook_ = outlook;
            refresh();
        });
}

// So the book is read and the proof found while the person is still thinking.
bool Coach::thinksAhead() const {
    return match_.awaitsPerson() && !match_.isAnalysing() &&
           match_.board().variant() != Variant::Brussels &&
           livesInPlay(match_.board()) <= mostLivesHintedAtOnce;
}

void Coach::askForHint() {
    hinting_.start(
        [analysis = match_.analysis(), board = match_.board(), topic = topicOf(match_.context())](
            const TaskControl& task) { return hintOn(board, *analysis, topic, task); },
        [this](Hint hint) {
            hint_ = std::move(hint);
            if (match_.board().variant() == Variant::Brussels) {
                hintStep_ = HintStep::Move;
            }
            review_.catchUp();
            refresh();
        });
}

void Coach::askForBetterMove() {
    findingBetter_.start(
        [analysis = match_.analysis(), board = match_.board()](const TaskControl& task) {
            return analysis->winningMove(board, timeForBetterMove, {task.stop});
        },
        [this](std::optional<Move> better) {
            better_ = std::move(better);
            if (better_) {
                refresh();
            }
        });
}

void Coach::addSuggestion(Illustration& picture, const Subject& subject, const Sheet& sheet,
                          const TaskControl& task) {
    Sheet played = drawPlainest(sheet, subject.suggestion.value(), task);
    const Line line = played.line(sheet.moves().size());
    Overlay& overlay = picture.overlay;
    if (subject.step == HintStep::Region) {
        overlay.tints = tintsOf(sheet, {{{played.moves().back().region}, {}}}, LandLabels::None);
        overlay.lit = {sheet.drawing().spots[line.from]};
        return;
    }
    if (const Variant variant = sheet.board().variant();
        subject.step == HintStep::Move && variant != Variant::Brussels) {
        const Explanation explanation{.wins = true,
                                      .reason = reasonWhyLost(played.board(), subject.topic, task),
                                      .survivors = newSurvivors(sheet.board(), played.board())};
        if (explanation.reason.isRule()) {
            picture.reason = ReasonText(explanation, variant, true).lead();
            overlay = marksOf(explanation, played, task);
        }
    }
    overlay.ghost = line.points;
    picture.suggested = std::move(played);
}

void Coach::illustrate() {
    Subject subject;
    std::optional<Sheet> afterMistake;
    if (const std::optional<Match::Node> mistake = comingMistake(); mistake && match_.isAtRest()) {
        afterMistake = match_.tree().sheet(*mistake);
        subject.mistake = afterMistake->moves().back();
        subject.suggestion = better_;
    }
    if (match_.isAtRest() && hint_ && hintStep_ >= HintStep::Region && !subject.suggestion) {
        subject.suggestion = hint_->move;
        subject.topic = topicOf(match_.context());
        // The guided game comes before the words that reasons use.
        const bool isGuided = match_.isInExercise() && !match_.context().judged;
        subject.step = hint_->theme && !isGuided ? hintStep_ : HintStep::None;
    }
    if (match_.isAtRest() && advice_) {
        for (const Land& land : showingLands_ ? advice_->lands : std::vector<Land>()) {
            subject.lands.emplace_back(land.regions, land.nimber);
        }
    }
    if (subject != Subject()) {
        subject.drawing = match_.sheet().drawing();
    }
    if (std::exchange(subject_, subject) == subject) {
        return;
    }
    illustrating_.cancel();
    shown_ = {};
    if (subject == Subject()) {
        return;
    }
    illustrating_.start(
        [subject, sheet = match_.sheet(),
         played = afterMistake.value_or(match_.sheet())](const TaskControl& task) {
            Illustration picture;
            if (subject.mistake) {
                picture.overlay.mistake = lastLineOn(sheet, played, task);
            }
            std::vector<Land> lands;
            lands.reserve(subject.lands.size());
            for (const auto& [regions, nimber] : subject.lands) {
                lands.push_back({regions, nimber});
            }
            picture.overlay.tints = namedTintsOf(lands, sheet);
            if (subject.suggestion) {
                addSuggestion(picture, subject, sheet, task);
            }
            return picture;
        },
        [this](Illustration picture) {
            shown_ = std::move(picture);
            emit changed();
        });
}

std::optional<Match::Node> Coach::comingMistake() const {
    const std::optional<Match::Node> next = match_.tree().next(match_.node());
    return match_.isAnalysing() && next && review_.isMistake(*next) ? next : std::nullopt;
}

QString Coach::commentary() const {
    QStringList sentences{remarkOnMistake()};
    if (advising_.isRunning() || estimating_.isRunning() ||
        (hinting_.isRunning() && hintStep_ != HintStep::None)) {
        sentences << tr("Thinking…");
    } else if (const std::optional<Outlook> known = outlook(); known && tellingWhoWins_) {
        sentences << verdict(*known);
    }
    sentences << (comingMistake() ? QString() : remarkOnHint());
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString Coach::remarkOnMistake() const {
    if (comingMistake()) {
        return tr("Move %1, in red, threw away a win. The dotted line would have kept it.")
            .arg(match_.movesShown() + 1);
    }
    if (!match_.isAnalysing() || match_.tree().size() == 1) {
        return {};
    }
    if (review_.isMistake(match_.node())) {
        return tr("Move %1 threw away a win. Step back to see a better one.")
            .arg(match_.movesShown());
    }
    const std::vector<Match::Node> line = match_.line();
    if (review_.effort() != Review::Effort::None || match_.node() != line.back() ||
        !review_.beforeMistakes().empty()) {
        return {};
    }
    if (!std::ranges::all_of(line,
                             [this](auto node) { return review_.winnerAt(node).has_value(); })) {
        return tr("No mistake was found in this line, but some positions are still open.");
    }
    const Side favoured = review_.winnerAt(GameTree::root).value();
    QStringList sentences{tr("No move threw away a win.")};
    if (match_.seats().isYou(opponentOf(favoured))) {
        sentences << (favoured == match_.tree().sheet(GameTree::root).board().toMove()
                          ? tr("You could not have won going second. Try going first.")
                          : tr("You could not have won going first. Try going second."));
    }
    return sentences.join(' ');
}

QString Coach::remarkOnHint() const {
    if (!hint_ || hintStep_ == HintStep::None) {
        return {};
    }
    if (hint_->theme && hintStep_ != HintStep::Move) {
        const std::optional<LessonText> task = taskAt(match_.context(), match_.movesShown());
        const QString idea = task && !task->hint.isEmpty() ? task->hint : ThemeText::ideaOf(*hint_);
        return hintStep_ == HintStep::Idea
                   ? idea
                   : idea + ' ' + tr("Draw in the tinted region, from the lit spot.");
    }
    if (hint_->theme) {
        // The reason is true only of the position after the move.
        return shown_.reason.isEmpty()
                   ? tr("The dotted line is a proven win.")
                   : tr("The dotted line is a proven win. Suppose you draw it.") + ' ' +
                         shown_.reason;
    }
    return hint_->isHopeless
               ? tr("No move wins against perfect play. The dotted line is a good try.")
               : tr("The dotted line is a guess, not a proven win.");
}

/// The review comes first, so that the coach and the list of moves agree.
std::optional<Outlook> Coach::outlook() const {
    if (!advice_) {
        return std::nullopt;
    }
    if (const auto winner = advice_->winner ? advice_->winner : review_.winnerAt(match_.node())) {
        return *winner;
    }
    const std::optional<Estimate> listed = review_.estimateAt(match_.node());
    const bool isProven = outlook_ && std::holds_alternative<Side>(*outlook_);
    return listed && match_.isAnalysing() && !isProven ? *listed : outlook_;
}

QString Coach::verdict(Outlook outlook) const {
    if (const auto* estimate = std::get_if<Estimate>(&outlook)) {
        return describeChances(*estimate, match_) + '.';
    }
    const Side winner = std::get<Side>(outlook);
    return match_.seats().isYou(winner)
               ? tr("You can force a win. That is proven.")
               : tr("%1 can force a win. That is proven.").arg(match_.nameOf(winner));
}

} // namespace napkin::ui
