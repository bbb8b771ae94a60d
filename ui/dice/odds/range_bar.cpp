#include "ui/dice/odds/range_bar.h"

#include "ui/common/controls.h"
#include "ui/dice/widgets/flow_layout.h"
#include "ui/dice/wording/card_wording.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>

namespace napkin::ui {

RangeBar::RangeBar(QWidget* parent)
    : QWidget(parent), number_(new QComboBox), from_(numberBox()), to_(numberBox()),
      ends_(labelled(new QLabel(tr("from")), {from_, new QLabel(tr("to")), to_})) {
    number_->setObjectName("over");
    number_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    from_->setObjectName("overFrom");
    to_->setObjectName("overTo");
    to_->setAccessibleName(tr("to"));
    auto* flow = new FlowLayout(this);
    flow->addWidget(labelled(new QLabel(tr("Vary")), {number_}));
    flow->addWidget(ends_);
    hide();

    connect(number_, &QComboBox::activated, this, [this] {
        part_.reset();
        wasTyped_ = false;
        suggestEnds();
        emit changed();
    });
    connect(from_, &QSpinBox::valueChanged, this, &RangeBar::changed);
    connect(to_, &QSpinBox::valueChanged, this, &RangeBar::changed);
}

void RangeBar::setAction(const dice::Action& action, const std::optional<NumberRange>& typed) {
    const std::optional<NumberRange> wanted = typed || wasTyped_ ? typed : range();
    wasTyped_ = typed.has_value();
    part_ = typed ? typed->part : std::nullopt;
    numbers_.clear();
    number_->clear();
    number_->addItem(tr("Nothing"));
    for (const dice::Setting& setting : action.settings()) {
        const std::string_view key = setting.parameter.key;
        const bool isAsked =
            !setting.value.empty() || key == dice::key::armourClass || key == dice::key::rounds;
        const bool isListed = std::ranges::any_of(
            numbers_, [&](const dice::Setting& listed) { return listed.parameter.key == key; });
        if (setting.parameter.isNumeric() && isAsked && !isListed) {
            numbers_.push_back(setting);
            number_->addItem(CardWording::labelOf(setting.parameter));
            if (wanted && wanted->key == key) {
                number_->setCurrentIndex(number_->count() - 1);
            }
        }
    }
    showEnds(wanted ? wanted->from : 0, wanted ? wanted->to : 0);
    setVisible(!numbers_.empty());
}

std::optional<NumberRange> RangeBar::range() const {
    if (number_->currentIndex() <= 0) {
        return std::nullopt;
    }
    const dice::Setting& setting = numbers_[static_cast<std::size_t>(number_->currentIndex() - 1)];
    return NumberRange{std::string(setting.parameter.key), std::min(from_->value(), to_->value()),
                       std::max(from_->value(), to_->value()), part_};
}

QString RangeBar::title() const {
    return number_->currentText();
}

void RangeBar::suggestEnds() {
    constexpr int reach = 5;
    if (number_->currentIndex() <= 0) {
        showEnds(0, 0);
        return;
    }
    const auto& [parameter, part, value] =
        numbers_[static_cast<std::size_t>(number_->currentIndex() - 1)];
    const int now = QString::fromStdString(value).section('/', 0, 0).toInt();
    if (parameter.key == dice::key::armourClass && now <= 25) {
        showEnds(10, 25);
    } else {
        showEnds(now - reach, std::max(now, 1) + reach);
    }
}

void RangeBar::showEnds(int from, int to) {
    ends_->setVisible(number_->currentIndex() > 0);
    if (ends_->isHidden()) {
        return;
    }
    const dice::Parameter& parameter =
        numbers_[static_cast<std::size_t>(number_->currentIndex() - 1)].parameter;
    for (const auto& [field, value] : {std::pair(from_, from), std::pair(to_, to)}) {
        const QSignalBlocker quiet(field);
        field->setRange(parameter.least, parameter.greatest);
        field->setValue(value);
    }
}

} // namespace napkin::ui
