#include "ui/dice/card/note_fields.h"

#include "engine/dice/library/card.h"
#include "ui/common/controls.h"
#include "ui/common/text_size.h"
#include "ui/dice/widgets/flow_layout.h"
#include "ui/dice/widgets/short_field.h"
#include "ui/dice/wording/card_wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

#include <utility>

namespace napkin::ui {
namespace {

constexpr std::size_t mostExtraFields = 3;

/// The field in which the user is typing is ahead of the card.
void showUnlessTyping(QLineEdit& field, const QString& text) {
    if (!field.hasFocus()) {
        field.setText(text);
        field.setCursorPosition(0);
    }
}

} // namespace

NoteFields::NoteFields(std::function<void(const Change&)> apply, QWidget* parent)
    : QWidget(parent), apply_(std::move(apply)), recharge_(numberBox()), notes_(new QLineEdit),
      effects_(new QPlainTextEdit) {
    recharge_->setObjectName("card-recharge");
    recharge_->setRange(0, 6);
    recharge_->setSpecialValueText("–");
    notes_->setObjectName("card-notes");
    effects_->setObjectName("card-effects");
    effects_->setAccessibleName(tr("Traits, one to a line"));
    effects_->setPlaceholderText(effects_->accessibleName());
    effects_->setTabChangesFocus(true);
    effects_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    followTextSize(effects_,
                   [this] { effects_->setMinimumHeight(4 * effects_->fontMetrics().height()); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    column->addWidget(effects_, 1);
    row->addWidget(labelled(new QLabel(tr("Recharge from")), {recharge_}));
    for (std::size_t index = 0; index < mostExtraFields; ++index) {
        QLineEdit* field = extras_.emplace_back(new ShortField(12));
        field->setObjectName(QString("card-extra%1").arg(index));
        row->addWidget(labelled(new QLabel(tr("Extra damage")), {field}));
        connect(field, &QLineEdit::returnPressed, this, &NoteFields::entered);
        connect(field, &QLineEdit::textEdited, this, [this, index](const QString& roll) {
            apply_([&](dice::Squad& squad) {
                const dice::ExtraDamage extra =
                    squad.card.actions.at(squad.action).extras.at(index);
                dice::correctExtra(squad.card, extra, roll.toStdString());
            });
        });
    }
    row->addWidget(labelled(new QLabel(tr("Notes")), {notes_}), 1);

    connect(recharge_, &QSpinBox::valueChanged, this, [this](int face) {
        apply_([&](dice::Squad& squad) { squad.card.actions.at(squad.action).recharge = face; });
    });
    connect(notes_, &QLineEdit::returnPressed, this, &NoteFields::entered);
    connect(notes_, &QLineEdit::textEdited, this, [this](const QString& text) {
        apply_([&](dice::Squad& squad) {
            std::vector<std::string>& traits = squad.card.actions.at(squad.action).traits;
            traits = {text.simplified().toStdString()};
            std::erase(traits, "");
        });
    });
    connect(effects_, &QPlainTextEdit::textChanged, this, &NoteFields::takeEffects);
}

void NoteFields::showSquad(const dice::Squad& squad) {
    const bool hasAction = squad.action < squad.card.actions.size();
    const dice::StoredAction action =
        hasAction ? squad.card.actions[squad.action] : dice::StoredAction{};
    recharge_->parentWidget()->setVisible(hasAction && squad.card.game == dice::Game::Dnd5);
    if (recharge_->value() != action.recharge) {
        const QSignalBlocker quiet(recharge_);
        recharge_->setValue(action.recharge);
    }
    notes_->parentWidget()->setVisible(hasAction);
    // Alt+2 leaves the focus in a field, which must then follow the action.
    if (property("action") != QVariant::fromValue(squad.action)) {
        setProperty("action", QVariant::fromValue(squad.action));
        if (isAncestorOf(focusWidget()) && focusWidget() != effects_) {
            focusWidget()->clearFocus();
        }
    }
    showUnlessTyping(*notes_, CardWording::worded(action.traits).join(", "));
    for (std::size_t index = 0; QLineEdit * field : std::as_const(extras_)) {
        field->parentWidget()->setVisible(index < action.extras.size());
        if (index < action.extras.size()) {
            showUnlessTyping(*field, QString::fromStdString(action.extras[index].roll));
        }
        ++index;
    }
    effects_->setHidden(squad.card.isNamedRoll());
    if (!effects_->hasFocus()) {
        const QSignalBlocker quiet(effects_);
        effects_->setPlainText(CardWording::worded(squad.card.effects).join('\n'));
    }
}

// A line that was not changed stays in the key phrases that every language can word.
void NoteFields::takeEffects() {
    apply_([this](dice::Squad& squad) {
        const std::vector<std::string> before = std::exchange(squad.card.effects, {});
        const QStringList shown = CardWording::worded(before);
        for (const QString& line : effects_->toPlainText().split('\n', Qt::SkipEmptyParts)) {
            const qsizetype index = shown.indexOf(line);
            squad.card.effects.push_back(index < 0 ? line.toStdString()
                                                   : before[static_cast<std::size_t>(index)]);
        }
    });
}

} // namespace napkin::ui
