#include "ui/dice/question/supply_controls.h"

#include "ui/common/controls.h"
#include "ui/common/look.h"
#include "ui/dice/model/dice_model.h"
#include "ui/dice/widgets/flow_layout.h"
#include "ui/dice/widgets/link_button.h"
#include "ui/dice/wording/die_colours.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace napkin::ui {

SupplyControls::SupplyControls(DiceModel& model, QLayout& besideField, QLayout& options,
                               QWidget* parent)
    : QObject(parent), model_(model), budget_(numberBox()), budgetUnit_(new QLabel),
      bag_(new QPushButton(tr("My &dice…"))), mix_(new QCheckBox(tr("&Mix dice"))),
      otherQuestion_(new LinkButton) {
    budget_->setObjectName("budget");
    budget_->setAccessibleName(tr("The most dice to throw"));
    budget_->setRange(1, dice::limits::budget);
    budget_->setFont(scaledFont(parent->font(), 1.4));
    budgetUnit_->setBuddy(budget_);
    bag_->setObjectName("bag");
    besideField.addWidget(labelled(new QLabel(tr("with at most", "before a number of dice")),
                                   {budget_, budgetUnit_}));
    besideField.addWidget(bag_);

    mix_->setObjectName("mix");
    mix_->setToolTip(tr("Use any of the sizes that you own"));
    options.addWidget(mix_);
    for (int sides = 2; sides <= dice::limits::sides; ++sides) {
        auto* box = sizeBoxes_[sides] = new QCheckBox(DieColours::sizeOf({1, sides}));
        box->setObjectName(QString("d%1").arg(sides));
        options.addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, sides] {
            DiceSupply supply = model_.supply();
            if (!supply.sizesNotMixed.insert(sides).second) {
                supply.sizesNotMixed.erase(sides);
            }
            model_.setSupply(supply);
        });
    }
    otherQuestion_->setObjectName("otherQuestion");
    options.addWidget(otherQuestion_);
    refresh();

    connect(budget_, &QSpinBox::valueChanged, &model, &DiceModel::setBudget);
    connect(bag_, &QPushButton::clicked, this, &SupplyControls::bagWanted);
    connect(mix_, &QCheckBox::clicked, this, [this](bool mixed) {
        DiceSupply supply = model_.supply();
        supply.mixed = mixed;
        model_.setSupply(supply);
    });
    connect(otherQuestion_, &LinkButton::clicked, this, [this] {
        model_.ownBag() ? model_.useOwnBag(!model_.supply().bag) : emit bagWanted();
    });
    connect(&model, &DiceModel::supplyChanged, this, &SupplyControls::refresh);
    connect(&model, &DiceModel::interpreted, this, &SupplyControls::refresh);
}

void SupplyControls::refresh() {
    const Interpretation& read = model_.interpretation();
    const DiceSupply& supply = model_.supply();
    const bool fromBag = supplyFor(read, supply).bag.has_value();
    if (const int budget = read.typedBudget.value_or(supply.budget); budget != budget_->value()) {
        const QSignalBlocker quiet(budget_);
        budget_->setValue(budget);
    }
    budgetUnit_->setText(read.roll.damageTypes().size() > 1 ? tr("&dice a type") : tr("&dice"));
    budget_->parentWidget()->setVisible(!fromBag);
    bag_->setVisible(fromBag);
    if (fromBag) {
        bag_->setToolTip("<qt>" + DieColours::listed(*supply.bag).toHtmlEscaped());
    }
    const bool isVolley = read.roll.isVolley();
    mix_->setVisible(!fromBag && !isVolley && !read.scene);
    mix_->setChecked(supply.mixed);
    showSizes(!mix_->isHidden() && supply.mixed);
    otherQuestion_->setVisible(!read.typedBudget && !(fromBag && (isVolley || read.scene)));
    otherQuestion_->setPlainText(fromBag ? tr("Any dice, within a budget") : tr("Use my dice"));
}

void SupplyControls::showSizes(bool mixing) {
    const std::set<int> offered = sizesToMix(model_.interpretation().roll);
    for (const auto& [sides, box] : sizeBoxes_) {
        box->setVisible(mixing && offered.contains(sides));
        box->setChecked(!model_.supply().sizesNotMixed.contains(sides));
    }
}

} // namespace napkin::ui
