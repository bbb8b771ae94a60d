#include "ui/dice/card/squad_line.h"

#include "ui/common/controls.h"
#include "ui/common/look.h"
#include "ui/dice/model/dice_model.h"
#include "ui/dice/wording/card_wording.h"
#include "ui/dice/wording/roll_wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace napkin::ui {
namespace {

constexpr int longestCardName = 32;
constexpr int longestDefences = 220;

QString choiceFor(const dice::StoredAction& stored) {
    QString figures = RollWording::name(stored.caption);
    try {
        const dice::Action action = dice::storedRoll(stored.roll);
        figures = stored.isMultiattack ? figures
                                       : (CardWording::check(action) + "  " +
                                          CardWording::worded(dice::storedSpelling(
                                              action.isVolley() ? action.damage() : action)))
                                             .trimmed();
    } catch (const Error&) {
        figures = RollWording::name(stored.roll);
    }
    const QString name = CardWording::actionName(stored);
    return name.isEmpty() ? figures : name + ": " + figures;
}

} // namespace

SquadLine::SquadLine(DiceModel& model, std::size_t index, QWidget* parent)
    : QWidget(parent), index_(index), count_(numberBox()), name_(plainLabel()),
      defences_(plainLabel()), action_(new QComboBox) {
    const QString number = QString::number(index);
    count_->setObjectName("count" + number);
    count_->setAccessibleName(tr("How many"));
    count_->setRange(0, dice::limits::attacks);
    count_->setSuffix(" ×");
    name_->setObjectName("cardName" + number);
    name_->setFont(scaledFont(font(), 1.3, QFont::Bold));
    name_->setWordWrap(false);
    defences_->setObjectName("defences" + number);
    defences_->setMinimumWidth(1);
    action_->setObjectName("action" + number);
    action_->setAccessibleName(tr("Action"));
    action_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    action_->setMinimumContentsLength(32);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gutter);
    row->addWidget(count_);
    row->addWidget(name_);
    row->addWidget(defences_, 1);
    row->addWidget(action_);

    const auto change = [&model, index](const std::function<void(dice::Squad&)>& edit) {
        model.changeScene([&](dice::Scene& scene) {
            if (index < scene.squads.size()) {
                edit(scene.squads[index]);
            }
        });
    };
    connect(count_, &QSpinBox::valueChanged, this,
            [change](int count) { change([&](dice::Squad& squad) { squad.card.count = count; }); });
    connect(action_, &QComboBox::activated, this, [change](int action) {
        change([&](dice::Squad& squad) { squad.choose(static_cast<std::size_t>(action)); });
    });
}

void SquadLine::showScene(const dice::Scene& scene) {
    setVisible(index_ < scene.squads.size());
    if (isHidden()) {
        return;
    }
    const dice::Squad& squad = scene.squads[index_];
    if (count_->value() != squad.card.count) {
        const QSignalBlocker quiet(count_);
        count_->setValue(squad.card.count);
    }
    name_->setText(RollWording::shortened(RollWording::name(squad.card.name), longestCardName));
    const bool isMob = scene.squads.size() > 1;
    const dice::Defences& all = squad.card.defences;
    defences_->setText(RollWording::shortened(
        CardWording::defences(isMob ? dice::Defences{all.armourClass, all.hitPoints} : all),
        longestDefences));
    defences_->setToolTip("<qt>" + CardWording::defences(all).toHtmlEscaped());
    action_->setVisible(isMob);
    action_->clear();
    for (std::size_t action = 0; isMob && action < squad.card.actions.size(); ++action) {
        action_->addItem(choiceFor(squad.card.actions[action]));
    }
    action_->setCurrentIndex(static_cast<int>(squad.action));
}

} // namespace napkin::ui
