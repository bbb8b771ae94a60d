#include "ui/birthday/question_card.h"

#include "ui/birthday/curve_set.h"
#include "ui/birthday/wording.h"
#include "ui/common/error_label.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QSlider>

#include <limits>

namespace napkin::ui {
namespace {

using birthday::Count;

constexpr int mostNotches = 100'000;
constexpr int usualMostShare = 20;

/// Reads a field, leaving out a preset's note such as "(months)".
Count countIn(QString text) {
    static const QRegularExpression note(R"(\(\D*\)\s*$)");
    return birthday::readCount(text.remove(note).toStdString(), BirthdayWording::decimalPoint());
}

/// Unlike the wording of a count, this always reads back: also where the locale has other digits,
/// or groups that are not of three.
QString fieldText(const Count& count) {
    const bool groupsReadBack =
        QLocale().toString(1'234'567).count(QRegularExpression("[0-9]{3}")) == 2;
    return msb(count) < 64 && groupsReadBack ? BirthdayWording::count(count)
                                             : QString::fromStdString(count.str());
}

int atMost(const Count& count, int most) {
    return count < most ? count.convert_to<int>() : most;
}

void addCaptioned(QGridLayout* grid, const QString& caption, QWidget* field) {
    auto* label = new QLabel(caption);
    label->setBuddy(field);
    field->setAccessibleName(QString(caption).remove('&'));
    const int row = grid->rowCount();
    grid->addWidget(label, row, 0);
    grid->addWidget(field, row, 1);
}

} // namespace

BirthdayQuestionCard::BirthdayQuestionCard(QWidget* parent)
    : Card(tr("The room"), parent), people_(new QLineEdit("23")), share_(new QLineEdit("2")),
      days_(new QComboBox), error_(new ErrorLabel) {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    body()->addLayout(grid);
    setFocusProxy(people_);
    peopleSlider_ = addSlidingField(grid, tr("&People"), people_);
    shareSlider_ = addSlidingField(grid, tr("&Sharing a day"), share_);

    days_->setEditable(true);
    days_->setCompleter(nullptr);
    days_->setInsertPolicy(QComboBox::NoInsert);
    days_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    days_->addItems({tr("365 (a year)"), tr("366 (a leap year)"), tr("12 (months)"),
                     tr("7 (weekdays)"), "2^32", "2^64"});
    addCaptioned(grid, tr("Da&ys"), days_);
    body()->addWidget(error_);

    for (QLineEdit* field : {people_, share_, days_->lineEdit()}) {
        field->setMaxLength(std::numeric_limits<int>::max());
    }
    connect(days_, &QComboBox::editTextChanged, this, [this] { read(Scales::Refit); });
    connect(peopleSlider_, &QSlider::valueChanged, this, [this](int notch) {
        people_->setText(fieldText(notch * peoplePerNotch_));
        read(Scales::Hold);
    });
    connect(shareSlider_, &QSlider::valueChanged, this, [this](int share) {
        share_->setText(fieldText(share));
        read(Scales::Refit);
    });
    read(Scales::Refit);
}

QSlider* BirthdayQuestionCard::addSlidingField(QGridLayout* grid, const QString& caption,
                                               QLineEdit* field) {
    addCaptioned(grid, caption, field);
    connect(field, &QLineEdit::textEdited, this, [this] { read(Scales::Refit); });
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(field->accessibleName());
    slider->setMinimum(1);
    grid->addWidget(slider, grid->rowCount(), 0, 1, 2);
    return slider;
}

void BirthdayQuestionCard::choose(const birthday::Question& question, Scales scales) {
    share_->setText(fieldText(question.share));
    people_->setText(fieldText(question.people));
    read(scales);
}

void BirthdayQuestionCard::read(Scales scales) {
    const auto before = std::exchange(question_, std::nullopt);
    QLineEdit* reading = nullptr;
    const auto valueOf = [&reading](QLineEdit* field) {
        reading = field;
        return countIn(field->text());
    };
    try {
        question_ =
            birthday::Question{valueOf(share_), valueOf(people_), valueOf(days_->lineEdit())};
        error_->dismiss();
        placeSliders(scales);
    } catch (const Error& error) {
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
        const Count reach = curvesAround(*question_).reach;
        peoplePerNotch_ = (reach + mostNotches - 1) / mostNotches;
        peopleSlider_->setMaximum(atMost(reach / peoplePerNotch_, mostNotches));
        peopleSlider_->setPageStep(std::max(1, peopleSlider_->maximum() / 12));
    }
    peopleSlider_->setValue(atMost(question_->people / peoplePerNotch_, mostNotches));
    if (question_->share != shareSlider_->value()) {
        shareSlider_->setMaximum(
            std::max(usualMostShare, atMost(2 * question_->share, mostNotches)));
        shareSlider_->setValue(atMost(question_->share, mostNotches));
    }
}

void BirthdayQuestionCard::saveInputs(QSettings& settings) const {
    if (question_) {
        settings.setValue("share", QString::fromStdString(question_->share.str()));
        settings.setValue("people", QString::fromStdString(question_->people.str()));
        settings.setValue("days", QString::fromStdString(question_->days.str()));
    }
}

void BirthdayQuestionCard::restoreInputs(const QSettings& settings) {
    const auto stored = [&settings](const char* key) {
        return countIn(settings.value(key).toString());
    };
    birthday::Question question;
    try {
        question = {stored("share"), stored("people"), stored("days")};
    } catch (const Error&) {
        return;
    }
    days_->setEditText(fieldText(question.days));
    for (int preset = 0; preset < days_->count(); ++preset) {
        if (countIn(days_->itemText(preset)) == question.days) {
            days_->setCurrentIndex(preset);
            days_->setEditText(days_->itemText(preset));
        }
    }
    choose(question, Scales::Refit);
}

} // namespace napkin::ui
