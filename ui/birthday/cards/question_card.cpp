#include "ui/birthday/cards/question_card.h"

#include "engine/birthday/chart_ranges.h"
#include "ui/birthday/cards/days_box.h"
#include "ui/birthday/cards/kind_box.h"
#include "ui/birthday/cards/number_fields.h"
#include "ui/birthday/cards/rate_row.h"
#include "ui/birthday/wording.h"
#include "ui/common/controls.h"
#include "ui/common/error_label.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

#include <algorithm>

namespace napkin::ui {
namespace {

using birthday::Count;

constexpr auto rateNeeded =
    ErrorKind("birthday.rate-needed",
              "This identifier starts with the time, so the chance depends on the rate.");
constexpr auto onlyGroupsInTime =
    ErrorKind("birthday.only-groups-in-time",
              "This identifier starts with the time. Ask whether several have the same value.");

constexpr int mostShareNotches = 100'000;
constexpr int usualMostShare = 20;

int atMost(const Count& count, int most) {
    return count < most ? count.convert_to<int>() : most;
}

std::vector<Count> peopleNotchesFor(const BirthdayQuestion& question) {
    const birthday::PeopleRange range{1, question.event->curveRange(question.people).last};
    return question.isAboutIdentifiers()
               ? birthday::samplesOf(range, birthday::Spacing::Logarithmic, 400)
               : birthday::samplesOf(range, birthday::Spacing::Linear, 3000);
}

} // namespace

BirthdayQuestionCard::BirthdayQuestionCard(QWidget* parent)
    : Card(tr("What is the chance that …"), parent), grid_(new QGridLayout), kind_(new KindBox),
      people_(new QLineEdit("23")), share_(new QLineEdit("2")), days_(new DaysBox),
      within_(numberBox()), rate_(new RateRow), peopleSlider_(new QSlider(Qt::Horizontal)),
      shareSlider_(new QSlider(Qt::Horizontal)), calendarNote_(plainLabel()),
      enterCounts_(new QPushButton(tr("Enter the counts…"))), error_(new ErrorLabel) {
    layOut();
    watch(people_);
    watch(share_);
    connect(kind_, &KindBox::changed, this, [this] { read(Scales::Refit); });
    connect(rate_, &RateRow::edited, this, &BirthdayQuestionCard::followRate);
    connect(days_, &DaysBox::changed, this, [this] { read(Scales::Refit); });
    connect(within_, &QSpinBox::valueChanged, this, [this] { read(Scales::Refit); });
    connect(enterCounts_, &QPushButton::clicked, days_, &DaysBox::askForCounts);
    connect(peopleSlider_, &QSlider::valueChanged, this, [this](int notch) {
        setPeople(notches_[static_cast<std::size_t>(notch - 1)]);
        read(Scales::Hold);
    });
    connect(shareSlider_, &QSlider::valueChanged, this, [this](int share) {
        share_->setText(BirthdayWording::fieldText(share));
        read(Scales::Refit);
    });
    read(Scales::Refit);
}

void BirthdayQuestionCard::layOut() {
    grid_->setColumnStretch(1, 1);
    grid_->setVerticalSpacing(4);
    body()->addWidget(kind_);
    body()->addLayout(grid_);
    setFocusProxy(people_);
    addRow(people_, peopleSlider_);
    addRow(share_, shareSlider_);
    addRow(kind_->numberRow());
    addRow(days_);
    addRow(within_);
    addRow(rate_);
    within_->setMaximum(birthday::mostCalendarDays);
    within_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    within_->setToolTip(tr("How far apart the first and the last of a match may be. The year wraps "
                           "round, and one week is 6 days apart."));
    calendarNote_->setFont(scaledFont(font(), 0.85));
    body()->addWidget(calendarNote_);
    body()->addWidget(error_);
    body()->addWidget(enterCounts_);
}

void BirthdayQuestionCard::addRow(QWidget* field, QSlider* slider) {
    auto* caption = new QLabel;
    caption->setBuddy(field);
    captions_.insert(field, caption);
    const int row = grid_->rowCount();
    grid_->addWidget(caption, row, 0);
    grid_->addWidget(field, row, 1);
    if (slider != nullptr) {
        slider->setMinimum(1);
        grid_->addWidget(slider, row + 1, 0, 1, 2);
    }
}

void BirthdayQuestionCard::watch(QLineEdit* field) {
    limitLength(*field);
    connect(field, &QLineEdit::textEdited, this, [this, field] {
        if (field == people_) {
            rate_->yieldTo(field->text());
        }
        read(Scales::Refit);
    });
    stepWithArrowKeys(field, [this, field](int by) {
        if (question_) {
            const Count stepped = std::max<Count>(1, countIn(field->text()) + by);
            field->setText(BirthdayWording::fieldText(stepped));
            emit field->textEdited(field->text());
        }
    });
}

void BirthdayQuestionCard::setCaption(QWidget* field, const QString& caption) {
    captions_[field]->setText(caption);
    field->setAccessibleName(QString(caption).remove('&'));
}

void BirthdayQuestionCard::showWordsFor(Subject subject) {
    const bool items = subject == Subject::Identifiers;
    const bool months = subject == Subject::Months;
    kind_->setSubject(subject);
    setCaption(rate_, tr("R&ate"));
    setCaption(people_, items ? tr("&Items") : tr("&People"));
    setCaption(share_, months ? tr("&Sharing a month") : tr("&Sharing a day"));
    setCaption(days_, months ? tr("M&onths") : tr("Da&ys"));
    if (items) {
        setCaption(share_, tr("&Sharing a value"));
        setCaption(days_, tr("Si&ze"));
    }
    setCaption(within_, months ? tr("Months &apart") : tr("Days &apart"));
    within_->setSpecialValueText(months ? tr("0 (the same month)") : tr("0 (the same day)"));
    peopleSlider_->setAccessibleName(people_->accessibleName());
    shareSlider_->setAccessibleName(share_->accessibleName());
}

void BirthdayQuestionCard::showFieldsFor(Subject subject) {
    if (std::exchange(subject_, subject) != subject) {
        showWordsFor(subject);
    }
    const auto show = [this](QWidget* field, bool shown) {
        field->setVisible(shown);
        captions_[field]->setVisible(shown);
    };
    const bool items = subject == Subject::Identifiers;
    const bool group = kind_->kind() == birthday::Kind::Group;
    show(share_, group);
    shareSlider_->setVisible(group);
    show(kind_->numberRow(), kind_->needsANumber());
    show(within_, !items && (group || kind_->kind() == birthday::Kind::OwnDay));
    show(rate_, items);
    setCaption(kind_->numberRow(), isCount(kind_->kind()) ? tr("&So many") : tr("&Second group"));
    kind_->numberField()->setAccessibleName(kind_->numberRow()->accessibleName());
}

void BirthdayQuestionCard::setPeople(const Count& people) {
    people_->setText(BirthdayWording::fieldText(people));
    people_->setCursorPosition(0);
    rate_->yieldTo({});
}

void BirthdayQuestionCard::followRate() {
    try {
        // Items that were typed with a rate of their own would now contradict the field.
        const std::optional<Count> items = rate_->itemsOfTypedTime();
        people_->setText(BirthdayWording::fieldText(items ? *items : countIn(people_->text())));
        people_->setCursorPosition(0);
    } catch (const Error&) {
        people_->setCursorPosition(0); // Reading the fields tells what is wrong.
    }
    read(Scales::Refit);
}

void BirthdayQuestionCard::choose(const Count& share, const Count& people, Scales scales) {
    if (kind_->kind() == birthday::Kind::Group) {
        share_->setText(BirthdayWording::fieldText(share));
    }
    setPeople(people);
    read(scales);
}

void BirthdayQuestionCard::chooseSize(const QString& size) {
    days_->showText(size);
}

BirthdayQuestion BirthdayQuestionCard::readFields(QLineEdit*& reading) {
    showFieldsFor(subject_.value_or(Subject::Birthdays));
    reading = days_->lineEdit();
    const birthday::Calendar calendar = days_->calendar();
    BirthdayQuestion question{
        .event = {}, .subject = days_->subjectOf(calendar), .source = days_->source()};
    showFieldsFor(question.subject);
    reading = kind_->numberField();
    question.query = kind_->query();
    question.query.rule = {2, within_->isHidden() ? 0 : within_->value(), calendar};
    reading = share_;
    if (question.asksForAGroup()) {
        question.query.rule.share = groupSize_ = countIn(share_->text());
    }
    reading = people_;
    question.people = countIn(people_->text());
    if (!question.isAboutIdentifiers()) {
        return question;
    }
    question.sizeAsTyped = days_->sizeAsTyped();
    question.format = days_->format();
    const bool startsWithTime = question.format && question.format->startsWithTime;
    reading = rate_->rateField();
    if (startsWithTime && reading->text().isEmpty() && !reading->hasFocus()) {
        reading->setText(reading->placeholderText());
    }
    question.perSecond = rate_->perSecond();
    reading = rate_->timeField();
    rate_->itemsOfTypedTime();
    rate_->showTimeOf(question.people);
    if (startsWithTime) {
        if (!question.perSecond || !question.asksForAGroup()) {
            throw Error(question.asksForAGroup() ? rateNeeded : onlyGroupsInTime);
        }
        question.query.perMillisecond = *question.perSecond / 1000;
    }
    return question;
}

void BirthdayQuestionCard::read(Scales scales) {
    const auto before = std::exchange(question_, std::nullopt);
    calendarNote_->setText(BirthdayWording::calendarNote(days_->source()));
    calendarNote_->setVisible(!calendarNote_->text().isEmpty());
    enterCounts_->setVisible(days_->source() == CalendarSource::OwnCounts);
    QLineEdit* reading = nullptr;
    try {
        BirthdayQuestion question = readFields(reading);
        question.event =
            before && before->query == question.query ? before->event : eventOf(question.query);
        question_ = std::move(question);
        error_->dismiss();
        placeSliders(before ? scales : Scales::Refit);
    } catch (const Error& error) {
        question_.reset();
        error_->showError(error, reading);
    }
    if (question_ != before) {
        emit changed(scales);
    }
}

void BirthdayQuestionCard::placeSliders(Scales scales) {
    const QSignalBlocker quietPeople(peopleSlider_);
    const QSignalBlocker quietShare(shareSlider_);
    if (scales == Scales::Refit) {
        notches_ = peopleNotchesFor(*question_);
        peopleSlider_->setMaximum(static_cast<int>(notches_.size()));
        peopleSlider_->setPageStep(std::max(1, peopleSlider_->maximum() / 12));
    }
    peopleSlider_->setValue(
        static_cast<int>(std::ranges::upper_bound(notches_, question_->people) - notches_.begin()));
    const Count& share = groupSize_;
    if (share != shareSlider_->value()) {
        shareSlider_->setMaximum(std::max(usualMostShare, atMost(2 * share, mostShareNotches)));
        shareSlider_->setValue(atMost(share, mostShareNotches));
    }
}

void BirthdayQuestionCard::saveInputs(QVariantMap& settings) const {
    if (question_) {
        settings.insert("share", QString::fromStdString(groupSize_.str()));
        settings.insert("people", QString::fromStdString(question_->people.str()));
        settings.insert("within", within_->value());
        settings.insert("rate", withSwappedPoint(rate_->rateField()->text()));
    }
    kind_->saveInputs(settings);
    days_->saveInputs(settings);
}

void BirthdayQuestionCard::restoreInputs(const QVariantMap& settings) {
    const auto stored = [&settings](const char* key) {
        return birthday::readCount(settings.value(key).toString().toStdString());
    };
    days_->restoreCounts(settings);
    try {
        const Count share = stored("share");
        const Count people = stored("people");
        days_->restoreYear(settings);
        within_->setValue(settings.value("within").toInt());
        rate_->rateField()->setText(withSwappedPoint(settings.value("rate").toString()));
        choose(share, people, Scales::Refit);
        kind_->restoreInputs(settings);
    } catch (const Error&) {
        return;
    }
}

} // namespace napkin::ui
