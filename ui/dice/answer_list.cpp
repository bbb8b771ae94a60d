#include "ui/dice/answer_list.h"

#include "ui/dice/dice_wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace napkin::ui {
namespace {

enum AnswerRole { MeritRole = Qt::UserRole, FactsRole, WarningRole, SeriousRole };

/// Any merit and warning, then the formula, then the facts.
class AnswerDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0, (hasTags(index) ? 3 : 2) * option.fontMetrics.height() + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? tint : Qt::transparent);
            tint.setAlphaF(0.2F);
            painter->setBrush(tint);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        QRect line = option.rect.adjusted(padding, padding, -padding, 0);
        const auto write = [&](int role, Qt::AlignmentFlag side, const QColor& colour) {
            const QString text = index.data(role).toString();
            painter->setPen(colour);
            painter->drawText(line, side,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
        };
        const QColor quiet = inkColour(option.palette, 0.68);
        if (hasTags(index)) {
            write(MeritRole, Qt::AlignLeft, seriesColour(0, option.palette));
            write(WarningRole, Qt::AlignRight,
                  index.data(SeriousRole).toBool() ? errorColour(option.palette) : quiet);
            line.translate(0, option.fontMetrics.height());
        }
        write(Qt::DisplayRole, Qt::AlignLeft, inkColour(option.palette, 1));
        line.translate(0, option.fontMetrics.height());
        write(FactsRole, Qt::AlignLeft, quiet);
        painter->restore();
    }

private:
    static constexpr int padding = 5;

    static bool hasTags(const QModelIndex& index) {
        return !index.data(MeritRole).toString().isEmpty() ||
               !index.data(WarningRole).toString().isEmpty();
    }
};

QListWidgetItem* itemFor(const dice::Answer& answer) {
    const QString merit = DiceWording::merit(answer);
    const int dice = dice::diceIn(answer.sum);
    const QString facts =
        AnswerList::tr("%1 · gap %2 · %3")
            .arg(dice == 1 ? AnswerList::tr("1 die") : AnswerList::tr("%1 dice").arg(dice),
                 DiceWording::percent(answer.gap), DiceWording::range(answer.sum));
    const QString warning = DiceWording::warning(answer);

    auto* item = new QListWidgetItem(DiceWording::formula(answer.sum));
    item->setData(MeritRole, merit);
    item->setData(FactsRole, facts);
    item->setData(WarningRole, warning);
    item->setData(SeriousRole, DiceWording::skipsLikelyTotals(answer));
    QStringList lines{item->text(), merit, facts, warning};
    lines.removeAll({});
    item->setData(Qt::AccessibleTextRole, lines.join(", "));
    lines << AnswerList::tr("The gap is the most by which the chance of reaching\n"
                            "any total differs from the original's.");
    item->setToolTip(lines.join('\n'));
    return item;
}

} // namespace

AnswerList::AnswerList(QWidget* parent)
    : Card({}, parent), type_(new QComboBox), list_(new QListWidget) {
    auto* heading = new QLabel(tr("An&swers"));
    heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    heading->setBuddy(list_);
    type_->setObjectName("damageType");
    type_->setAccessibleName(tr("Damage type"));
    type_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    type_->setMinimumContentsLength(10);
    auto* copy = new QPushButton(tr("C&opy"));
    copy->setObjectName("copy");
    copy->setToolTip(tr("Copy this answer for a chat roller"));
    list_->setObjectName("answers");
    list_->setAccessibleName(tr("Answers"));
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setItemDelegate(new AnswerDelegate(list_));
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

    auto* top = new QHBoxLayout;
    body()->addLayout(top);
    top->addWidget(heading);
    top->addWidget(type_);
    top->addStretch();
    top->addWidget(copy);
    body()->addWidget(list_);

    connect(type_, &QComboBox::currentIndexChanged, this, &AnswerList::listAnswersOfType);
    connect(copy, &QPushButton::clicked, this, &AnswerList::copyWanted);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && !picks_.empty()) {
            picks_.at(static_cast<std::size_t>(type_->currentIndex())) = row;
            emit pickChanged();
        }
    });
    setAnswers({}, {});
}

void AnswerList::setAnswers(const dice::Roll& original,
                            std::vector<std::vector<dice::Answer>> answers) {
    answers_ = std::move(answers);
    picks_.assign(answers_.size(), 0);
    const QSignalBlocker quiet(type_);
    type_->clear();
    for (const dice::Part& part : original.parts) {
        type_->addItem(DiceWording::typeName(part));
    }
    type_->setVisible(answers_.size() > 1);
    listAnswersOfType();
}

std::vector<dice::Answer> AnswerList::picked() const {
    std::vector<dice::Answer> picked;
    picked.reserve(answers_.size());
    for (std::size_t part = 0; part < answers_.size(); ++part) {
        picked.push_back(answers_[part].at(static_cast<std::size_t>(picks_[part])));
    }
    return picked;
}

void AnswerList::listAnswersOfType() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    if (answers_.empty()) {
        return;
    }
    const auto part = static_cast<std::size_t>(type_->currentIndex());
    for (const dice::Answer& answer : answers_.at(part)) {
        list_->addItem(itemFor(answer));
    }
    list_->setCurrentRow(picks_[part]);
}

} // namespace napkin::ui
