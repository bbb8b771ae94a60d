#include "ui/dice/question_bar.h"

#include "ui/common/error_label.h"
#include "ui/common/look.h"
#include "ui/dice/dice_wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

#include <cmath>

namespace napkin::ui {

QuestionBar::QuestionBar(QWidget* parent)
    : QWidget(parent), roll_(new QLineEdit("40d6")), budget_(new QSpinBox),
      critical_(new QCheckBox(tr("&Critical hit"))), mix_(new QCheckBox(tr("&Mix dice"))),
      sizeRow_(new QHBoxLayout), understood_(plainLabel()), error_(new ErrorLabel),
      offeredSizes_(dice::standardSizes.begin(), dice::standardSizes.end()) {
    roll_->setObjectName("roll");
    roll_->setPlaceholderText(tr("Type or paste a roll, such as 91 (26d6) fire damage"));
    roll_->setFont(scaledFont(font(), 1.4));
    budget_->setObjectName("budget");
    budget_->setAccessibleName(tr("The most dice to throw"));
    budget_->setRange(1, dice::limits::budget);
    budget_->setValue(dice::Allowance{}.budget);
    budget_->setFont(roll_->font());
    critical_->setObjectName("critical");
    critical_->setToolTip(tr("Double the dice, but not what is added to them"));
    mix_->setObjectName("mix");
    mix_->setToolTip(tr("Use any of the sizes that you own"));
    understood_->setObjectName("understood");
    error_->setObjectName("rollError");
    for (QLabel* label : std::initializer_list<QLabel*>{understood_, error_}) {
        label->setAlignment(Qt::AlignTop);
        label->setMaximumHeight(2 * fontMetrics().lineSpacing() + 2);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    const auto labelFor = [](const QString& text, QWidget* buddy) {
        auto* label = new QLabel(text);
        label->setBuddy(buddy);
        return label;
    };
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    auto* top = new QHBoxLayout;
    top->addWidget(roll_, 1);
    top->addWidget(labelFor(tr("with at most", "before a number of dice"), budget_));
    top->addWidget(budget_);
    budgetUnit_ = labelFor(tr("&dice"), budget_);
    top->addWidget(budgetUnit_);
    grid->addWidget(labelFor(tr("&Roll"), roll_), 0, 0);
    grid->addLayout(top, 0, 1);
    auto* reply = new QVBoxLayout;
    reply->addWidget(understood_);
    reply->addWidget(error_);
    grid->addLayout(reply, 1, 1);
    auto* options = new QHBoxLayout;
    grid->addLayout(options, 2, 1);
    options->addWidget(critical_);
    options->addSpacing(gutter);
    options->addWidget(mix_);
    options->addLayout(sizeRow_);
    options->addStretch();
    showSizeBoxes();
    setFocusProxy(roll_);
    rollLength_ = roll_->text().size();

    connect(roll_, &QLineEdit::textChanged, this, [this](const QString& text) {
        // More than one key's worth of change is another roll, to which the last hit is no guide.
        if (std::abs(std::exchange(rollLength_, text.size()) - text.size()) != 1) {
            critical_->setChecked(false);
        }
        emit changed();
    });
    connect(roll_, &QLineEdit::returnPressed, this, &QuestionBar::entered);
    connect(budget_, &QSpinBox::valueChanged, this, &QuestionBar::changed);
    connect(critical_, &QCheckBox::toggled, this, &QuestionBar::changed);
    connect(mix_, &QCheckBox::toggled, this, &QuestionBar::showSizeBoxes);
    connect(mix_, &QCheckBox::toggled, this, &QuestionBar::changed);
}

DiceQuestion QuestionBar::question() const {
    dice::Allowance allowance{budget_->value(), !mix_->isChecked()};
    for (const int sides : offeredSizes_) {
        if (mix_->isChecked() && sizeBoxes_.at(sides)->isChecked()) {
            allowance.otherSizes.push_back(sides);
        }
    }
    return {roll_->text().toStdString(), critical_->isChecked(), allowance};
}

void QuestionBar::setRoll(const QString& text) {
    roll_->setText(text);
    critical_->setChecked(false);
}

void QuestionBar::setBudget(int budget) {
    budget_->setValue(budget);
}

void QuestionBar::mixAllSizes() {
    for (const int sides : offeredSizes_) {
        sizeBoxes_.at(sides)->setChecked(true);
    }
    mix_->setChecked(true);
}

void QuestionBar::toggleCritical() {
    critical_->toggle();
}

void QuestionBar::selectRoll() {
    roll_->setFocus();
    roll_->selectAll();
}

void QuestionBar::showReading(const Reading& reading) {
    const dice::Sum whole = reading.roll.whole();
    const QString form = critical_->isChecked()
                             ? tr("Doubled to %1  ·  average %2  ·  standard deviation %3  ·  %4")
                             : tr("Read as %1  ·  average %2  ·  standard deviation %3  ·  %4");
    understood_->setText(form.arg(DiceWording::formula(reading.roll),
                                  DiceWording::decimal(reading.moments.mean.value),
                                  DiceWording::decimal(std::sqrt(reading.moments.variance.value)),
                                  DiceWording::range(whole)));
    understood_->setToolTip("<qt>" + understood_->text().toHtmlEscaped());
    understood_->show();
    error_->dismiss();
    budgetUnit_->setText(reading.roll.parts.size() > 1 ? tr("&dice a type") : tr("&dice"));

    offeredSizes_ = {dice::standardSizes.begin(), dice::standardSizes.end()};
    for (const dice::Pool& pool : dice::poolsOf(whole)) {
        if (offeredSizes_.size() < mostSizeBoxes) {
            offeredSizes_.insert(pool.sides);
        }
    }
    showSizeBoxes();
}

void QuestionBar::showError(const Error& error) {
    understood_->hide();
    error_->showError(error, roll_);
}

void QuestionBar::addSizeBox(int sides) {
    auto* box = new QCheckBox(DiceWording::dieName({1, sides}));
    box->setObjectName(QString("d%1").arg(sides));
    box->setChecked(true);
    const auto entry = sizeBoxes_.emplace(sides, box).first;
    sizeRow_->insertWidget(static_cast<int>(std::distance(sizeBoxes_.begin(), entry)), box);
    setTabOrder(entry == sizeBoxes_.begin() ? mix_ : std::prev(entry)->second, box);
    connect(box, &QCheckBox::toggled, this, &QuestionBar::changed);
}

void QuestionBar::showSizeBoxes() {
    for (const int sides : offeredSizes_) {
        if (!sizeBoxes_.contains(sides)) {
            addSizeBox(sides);
        }
    }
    for (const auto& [sides, box] : sizeBoxes_) {
        box->setVisible(mix_->isChecked() && offeredSizes_.contains(sides));
    }
}

void QuestionBar::save(QSettings& settings) const {
    settings.setValue("roll", roll_->text());
    settings.setValue("budget", budget_->value());
    for (const QCheckBox* box : findChildren<QCheckBox*>()) {
        settings.setValue(box->objectName(), box->isChecked());
    }
}

void QuestionBar::restore(const QSettings& settings) {
    if (const QString text = settings.value("roll").toString(); !text.trimmed().isEmpty()) {
        roll_->setText(text);
    }
    if (const int budget = settings.value("budget").toInt();
        budget >= 1 && budget <= dice::limits::budget) {
        budget_->setValue(budget);
    }
    for (QCheckBox* box : findChildren<QCheckBox*>()) {
        const QString saved = settings.value(box->objectName()).toString();
        if (saved == "true" || saved == "false") {
            box->setChecked(saved == "true");
        }
    }
}

} // namespace napkin::ui
