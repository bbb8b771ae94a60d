#include "ui/dice/card/aim_bar.h"

#include "engine/dice/library/card.h"
#include "ui/common/controls.h"
#include "ui/dice/model/dice_model.h"
#include "ui/dice/widgets/flow_layout.h"
#include "ui/dice/widgets/link_button.h"
#include "ui/dice/wording/card_wording.h"
#include "ui/dice/wording/roll_wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace napkin::ui {
namespace {

constexpr std::size_t mostExtraBoxes = 6;
constexpr int mostTargetsListed = 30;
constexpr int longestExtra = 50;

template <class Value>
void include(std::set<Value>& set, Value value, bool wanted) {
    if (wanted) {
        set.insert(value);
    } else {
        set.erase(value);
    }
}

void showNumber(QSpinBox& field, bool shown, int value) {
    field.parentWidget()->setVisible(shown);
    if (field.value() != value) {
        const QSignalBlocker quiet(field);
        field.setValue(value);
    }
}

/// Of every squad that has something to throw.
std::vector<dice::Action> actionsIn(const dice::Scene& scene) {
    std::vector<dice::Action> actions;
    for (const dice::Squad& squad : scene.squads) {
        try {
            actions.push_back(dice::actionOf(squad));
        } catch (const Error&) {
            continue; // The line under the field says so.
        }
    }
    return actions;
}

} // namespace

AimBar::AimBar(DiceModel& model, QWidget* parent)
    : QWidget(parent), model_(model), flow_(new FlowLayout(this)), target_(new QComboBox),
      levelLabel_(new QLabel), type_(new QComboBox) {
    addTarget();
    level_ = addNumber("level", levelLabel_, 0, 99, [this](int level) {
        model_.changeScene(
            [&](dice::Scene& scene) { dice::setLevel(scene.squads.front().card, level); });
    });
    strikes_ = addNumber("strikes", new QLabel(tr("Strikes each")), 1, 3, [this](int strikes) {
        model_.changeScene([&](dice::Scene& scene) {
            for (dice::Squad& squad : scene.squads) {
                squad.strikes = strikes;
            }
        });
    });
    strikes_->setToolTip(tr("The second and third take the multiple attack penalty"));
    difficulty_ = addNumber("spellDc", new QLabel(tr("Spell DC")), 1, 99, [this](int difficulty) {
        model_.setCaster({difficulty, model_.caster().bonus});
    });
    bonus_ =
        addNumber("spellBonus", new QLabel(tr("Spell attack bonus")), -99, 99,
                  [this](int bonus) { model_.setCaster({model_.caster().difficulty, bonus}); });
    addCircumstances();
    addWeapon();
    addOptions();
}

void AimBar::addTarget() {
    target_->setObjectName("target");
    target_->setEditable(true);
    target_->setInsertPolicy(QComboBox::NoInsert);
    target_->setCompleter(nullptr);
    target_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    target_->setMinimumContentsLength(16);
    target_->setToolTip(tr("One of the party, “12 goblins”, “AC 15”, or a line of a datasheet"));
    auto* party = new LinkButton(tr("Party…"));
    party->setObjectName("party");
    flow_->addWidget(labelled(new QLabel(tr("A&gainst")), {target_, party}));

    connect(target_, &QComboBox::editTextChanged, this, [this](const QString& text) {
        model_.changeScene([&](dice::Scene& scene) { scene.target = text.toStdString(); });
    });
    connect(target_->lineEdit(), &QLineEdit::returnPressed, this, &AimBar::entered);
    connect(party, &LinkButton::clicked, this, &AimBar::partyWanted);
}

void AimBar::addCircumstances() {
    const QList<std::pair<const char*, QString>> boxes{{"advantage", tr("Advantage")},
                                                       {"disadvantage", tr("Disadvantage")},
                                                       {"bless", tr("Bless")},
                                                       {"bane", tr("Bane")},
                                                       {"cover", tr("Cover")}};
    for (const auto& [name, label] : boxes) {
        const auto circumstance = static_cast<dice::Circumstance>(circumstances_.size());
        const QKeySequence key(Qt::Key_F5 + static_cast<int>(circumstance));
        auto* box = circumstances_.emplace_back(
            new QCheckBox(label + ' ' + key.toString(QKeySequence::NativeText)));
        box->setObjectName(name);
        box->setToolTip(circumstance == dice::Circumstance::Cover
                            ? tr("For the target: half cover in D&D, standard cover in Pathfinder")
                            : tr("For whoever throws the d20: the attacker, or those who save"));
        // Unlike the box's own shortcut, this leaves the focus with the faces.
        box->addAction({}, key, box, &QCheckBox::click);
        flow_->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, circumstance](bool ticked) {
            model_.changeScene(
                [&](dice::Scene& scene) { include(scene.circumstances, circumstance, ticked); });
        });
    }
}

void AimBar::addWeapon() {
    weapon_ = new QCheckBox;
    weapon_->setObjectName("weapon");
    weapon_->setToolTip(tr("The target’s defences depend on the weapon"));
    weapon_->addAction({}, Qt::Key_F4, weapon_, &QCheckBox::click);
    weapon_->hide();
    flow_->addWidget(weapon_);
    connect(weapon_, &QCheckBox::clicked, this, [this] {
        model_.changeScene([](dice::Scene& scene) {
            constexpr auto other = dice::Circumstance::OtherWeapon;
            include(scene.circumstances, other, !scene.circumstances.contains(other));
        });
    });
}

void AimBar::showWeapon(const dice::Scene& scene) {
    const Interpretation& read = model_.interpretation();
    if (read.scene != scene) {
        return;
    }
    weapon_->setHidden(read.target.specialWeapon.empty());
    weapon_->setChecked(read.target.weapon == dice::Weapon::Special);
    const QString kind =
        RollWording::shortened(CardWording::worded(read.target.specialWeapon), longestExtra);
    weapon_->setText(tr("Weapon: %1").arg(kind).replace('&', "&&") + ' ' +
                     QKeySequence(Qt::Key_F4).toString(QKeySequence::NativeText));
}

void AimBar::addOptions() {
    type_->setObjectName("damageType");
    type_->setAccessibleName(tr("Damage type"));
    type_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    flow_->addWidget(type_);
    connect(type_, &QComboBox::activated, this, [this](int type) {
        model_.changeScene([&](dice::Scene& scene) {
            scene.squads.front().type = static_cast<std::size_t>(type);
        });
    });
    for (std::size_t extra = 0; extra < mostExtraBoxes; ++extra) {
        auto* box = extras_.emplace_back(new QCheckBox);
        box->setObjectName(QString("extra%1").arg(extra));
        flow_->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, extra](bool ticked) {
            model_.changeScene(
                [&](dice::Scene& scene) { include(scene.squads.front().extras, extra, ticked); });
        });
    }
}

QSpinBox* AimBar::addNumber(const char* name, QLabel* label, int least, int greatest,
                            std::function<void(int)> take) {
    auto* field = numberBox();
    field->setObjectName(name);
    field->setRange(least, greatest);
    flow_->addWidget(labelled(label, {field}));
    connect(field, &QSpinBox::valueChanged, this, std::move(take));
    return field;
}

void AimBar::showScene(const dice::Scene& scene) {
    showTargets(scene);
    showNumbers(scene);
    showWeapon(scene);
    showOptions(scene);
}

// The party, and the other cards of the encounter.
void AimBar::showTargets(const dice::Scene& scene) {
    const dice::Entry& own = scene.squads.front().card;
    target_->lineEdit()->setPlaceholderText(
        own.game == dice::Game::Warhammer ? "10 Levies T3 Sv5+ W1" : tr("A name, or AC 15"));
    QStringList names;
    for (const dice::Entry& entry : model_.list()) {
        const bool isNear = entry.group == own.group && entry.name != own.name &&
                            entry.defences != dice::Defences{};
        if (entry.inParty || (isNear && names.size() < mostTargetsListed)) {
            names << (entry.count > 1 ? QString::number(entry.count) + " × " : "") +
                         QString::fromStdString(entry.name);
        }
    }
    const QSignalBlocker quiet(target_);
    if (target_->property("names") != names) {
        target_->setProperty("names", names);
        target_->clear();
        target_->addItems(names);
    }
    if (const QString text = QString::fromStdString(scene.target); text != target_->currentText()) {
        target_->setCurrentIndex(target_->findText(text, Qt::MatchFixedString));
        target_->setEditText(text);
        target_->lineEdit()->setCursorPosition(0);
    }
}

void AimBar::showNumbers(const dice::Scene& scene) {
    const std::vector<dice::Action> actions = actionsIn(scene);
    const auto isStrike = [](const dice::Action& action) {
        return action.game() == dice::Game::Pathfinder2 && dice::isOneAttack(action);
    };
    const bool assumesSave =
        !actions.empty() && !actions.front().isVolley() && model_.interpretation().target.count > 1;
    showNumber(*strikes_, std::ranges::any_of(actions, isStrike), scene.squads.front().strikes);
    showNumber(*difficulty_, assumesSave || std::ranges::any_of(actions, dice::lacksDifficulty),
               model_.caster().difficulty);
    showNumber(*bonus_, std::ranges::any_of(actions, dice::lacksBonus), model_.caster().bonus);

    const dice::Game game = actions.empty() ? dice::Game::None : actions.front().game();
    for (int index = 0; QCheckBox * box : std::as_const(circumstances_)) {
        const auto circumstance = static_cast<dice::Circumstance>(index++);
        box->setVisible(
            dice::circumstancesOf(assumesSave ? dice::Game::Dnd5 : game).contains(circumstance));
        box->setChecked(scene.circumstances.contains(circumstance));
    }
}

void AimBar::showOptions(const dice::Scene& scene) {
    const dice::Squad& squad = scene.squads.front();
    const bool alone = scene.squads.size() == 1 && squad.action < squad.card.actions.size();
    const dice::StoredAction action =
        alone ? squad.card.actions[squad.action] : dice::StoredAction{};

    if (!action.levels.empty()) {
        const QSignalBlocker quiet(level_);
        level_->setRange(action.levels.begin()->first, action.levels.rbegin()->first);
        const QString ofSpell =
            squad.card.game == dice::Game::Pathfinder2 ? tr("Spell rank") : tr("Spell &level");
        levelLabel_->setText(squad.card.levelsOfCaster ? tr("Caster's &level") : ofSpell);
    }
    showNumber(*level_, !action.levels.empty(), action.level);

    type_->clear();
    for (const std::string& type : action.types) {
        type_->addItem(type.empty() ? tr("Damage type") : RollWording::typeName(type));
    }
    type_->setCurrentIndex(static_cast<int>(squad.type));
    type_->setVisible(!action.types.empty());

    for (std::size_t index = 0; QCheckBox * box : std::as_const(extras_)) {
        box->setVisible(index < action.extras.size());
        if (index < action.extras.size()) {
            const auto& [caption, roll] = action.extras[index];
            const QString words = CardWording::worded(roll) +
                                  (caption.empty() ? "" : " (" + RollWording::name(caption) + ')');
            box->setText(tr("Add %1", "a roll")
                             .arg(RollWording::shortened(words, longestExtra))
                             .replace('&', "&&"));
            box->setChecked(squad.extras.contains(index));
        }
        ++index;
    }
}

} // namespace napkin::ui
