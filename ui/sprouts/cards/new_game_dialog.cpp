#include "ui/sprouts/cards/new_game_dialog.h"

#include "engine/sprouts/solver/book.h"
#include "ui/common/controls.h"
#include "ui/common/look.h"
#include "ui/sprouts/cards/seat_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QTableWidget>

namespace napkin::ui {

using namespace sprouts;

namespace {

QLineEdit* nameField(const QString& text, const char* name) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    // A record has the names in brackets.
    field->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"([^()\[\]{}]{0,24})"), field));
    return field;
}

} // namespace

NewGameDialog::NewGameDialog(const Board& board, Seats seats, const std::array<QString, 2>& names,
                             QWidget* parent)
    : QDialog(parent), variant_(new QComboBox), spots_(numberBox()),
      first_(new SeatBox(seats.first, "first")), second_(new SeatBox(seats.second, "second")),
      names_{nameField(names[0], "firstName"), nameField(names[1], "secondName")},
      form_(new QFormLayout), outlook_(plainLabel()), table_(new QTableWidget(0, 4)),
      spotsLabel_(new QLabel) {
    setWindowTitle(tr("New game"));
    variant_->setObjectName("variant");
    variant_->addItems(
        {tr("Sprouts: last move wins"), tr("Misère: last move loses"), tr("Brussels Sprouts")});
    variant_->setCurrentIndex(static_cast<int>(board.variant()));
    spots_->setMinimum(1);
    spots_->setValue(static_cast<int>(board.startingSpots()));
    outlook_->setObjectName("outlook");
    outlook_->setAlignment(Qt::AlignTop);

    form_->addRow(tr("&Game:"), variant_);
    form_->addRow(spotsLabel_, spots_);
    spotsLabel_->setBuddy(spots_);
    form_->addRow(tr("&First player:"), first_);
    form_->addRow(tr("S&econd player:"), second_);
    form_->addRow(tr("First player’s &name:"), names_[0]);
    form_->addRow(tr("Second player’s n&ame:"), names_[1]);

    table_->setAccessibleName(tr("Who can force a win, by the number of spots"));
    table_->setHorizontalHeaderLabels({tr("Sprouts,\nproven"), tr("Sprouts,\nconjecture"),
                                       tr("Misère,\nproven"), tr("Misère,\nconjecture")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setMinimumSize(fontMetrics().averageCharWidth() * 58, 280);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Start"));
    if ((board.movesMade() > 0 || !board.startsBare()) && !board.isOver()) {
        QPushButton* takeOver =
            buttons->addButton(tr("&Only change the players"), QDialogButtonBox::ActionRole);
        connect(takeOver, &QPushButton::clicked, this, [this] {
            continues_ = true;
            accept();
        });
    }
    auto* showTable = new QCheckBox(tr("Show who can force a &win, by the number of spots"));
    showTable->setObjectName("showTable");
    table_->hide();
    connect(showTable, &QCheckBox::toggled, table_, &QWidget::setVisible);
    outlook_->setMinimumSize(table_->minimumWidth(), 5 * fontMetrics().lineSpacing());

    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setSpacing(gutter);
    grid->addLayout(form_, 0, 0);
    grid->addWidget(outlook_, 1, 0);
    grid->addWidget(showTable, 2, 0);
    grid->addWidget(table_, 0, 1, 3, 1);
    grid->addWidget(buttons, 3, 0, 1, 2);
    setTabOrder(second_, names_[0]);
    setTabOrder(names_[0], names_[1]);
    setTabOrder(names_[1], showTable);
    setTabOrder(showTable, table_);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(spots_, &QSpinBox::valueChanged, this, &NewGameDialog::refresh);
    for (const QComboBox* box : std::initializer_list<QComboBox*>{variant_, first_, second_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::refresh);
    }
    readingBook_.start(
        [](const TaskControl&) {
            Winners winners;
            for (const Variant variant : {Variant::Normal, Variant::Misere}) {
                for (std::size_t spots = 1;
                     spots <= mostStartingSpots(variant) || provenWinner(spots, Variant::Normal);
                     ++spots) {
                    winners[{variant, spots}] = provenWinner(spots, variant);
                }
            }
            return winners;
        },
        [this](Winners winners) {
            winners_ = std::move(winners);
            fillTable();
            refresh();
        });
    refresh();
}

Variant NewGameDialog::variant() const {
    return static_cast<Variant>(variant_->currentIndex());
}

std::size_t NewGameDialog::spots() const {
    return static_cast<std::size_t>(spots_->value());
}

Seats NewGameDialog::seats() const {
    return {first_->seat(), second_->seat()};
}

std::array<QString, 2> NewGameDialog::names() const {
    return {names_[0]->text(), names_[1]->text()};
}

void NewGameDialog::fillTable() {
    const auto cell = [](std::optional<Side> winner) {
        const QString side = winner == Side::First ? tr("first") : tr("second");
        auto* item = new QTableWidgetItem(winner ? side : "–");
        item->setTextAlignment(Qt::AlignCenter);
        return item;
    };
    table_->setRowCount(static_cast<int>(winners_.size() / 2));
    for (const auto& [start, winner] : winners_) {
        const int row = static_cast<int>(start.second) - 1;
        const int column = start.first == Variant::Normal ? 0 : 2;
        table_->setItem(row, column, cell(winner));
        table_->setItem(row, column + 1, cell(conjecturedWinner(start.second, start.first)));
    }
}

void NewGameDialog::refresh() {
    spots_->setMaximum(static_cast<int>(mostStartingSpots(variant())));
    table_->setEnabled(variant() != Variant::Brussels);
    table_->setCurrentCell(table_->isEnabled() ? spots_->value() - 1 : -1,
                           variant() == Variant::Misere ? 2 : 0);
    spotsLabel_->setText(variant() == Variant::Brussels ? tr("&Crosses:") : tr("&Spots:"));
    for (QLineEdit* name : names_) {
        form_->setRowVisible(name, !seats().hasComputer());
    }
    outlook_->setText(outlook());
}

QString NewGameDialog::outlook() const {
    if (variant() == Variant::Brussels) {
        return tr(
            "Crosses with four arms each. Play to the end to find out how much skill it takes.");
    }
    const auto known = winners_.find({variant(), spots()});
    if (known == winners_.end()) {
        return {};
    }
    if (!known->second) {
        return tr("Napkin has not proven who wins this game. Its perfect level plays its best, "
                  "with no guarantee.");
    }
    const QString winner = known->second == Side::First ? tr("The first player can force a win.")
                                                        : tr("The second player can force a win.");
    return winner + "\n\n" +
           (guaranteeFor(spots(), variant()) == Guarantee::Always
                ? tr("Perfect play is guaranteed: the perfect level never loses from that side, "
                     "and from the other it punishes every mistake.")
                : tr("Perfect play is guaranteed from that side. From the other, the perfect level "
                     "may overlook a mistake."));
}

} // namespace napkin::ui
