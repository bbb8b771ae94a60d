#include "ui/dice/question/bag_dialog.h"

#include "ui/common/controls.h"
#include "ui/common/error_label.h"
#include "ui/common/icons.h"
#include "ui/common/look.h"
#include "ui/dice/widgets/die_painting.h"
#include "ui/dice/wording/die_colours.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>
#include <set>

namespace napkin::ui {
namespace {

constexpr auto polyhedralSet = "1d4, 1d6, 1d8, 2d10, 1d12, 1d20";
/// Stands for Fudge dice among the numbers of sides.
constexpr int fudgeSides = 0;

QComboBox* sizeListFor(const dice::DieKind& kind) {
    const int own = kind.fudge ? fudgeSides : kind.sides;
    auto* list = new QComboBox;
    for (const int sides : std::set{fudgeSides, 2, 3, 4, 6, 8, 10, 12, 20, 30, 100, own}) {
        list->addItem(DieColours::sizeOf({1, sides, {}, sides == fudgeSides}), sides);
    }
    list->setCurrentIndex(list->findData(own));
    list->setMaxVisibleItems(list->count());
    return list;
}

QComboBox* colourListFor(const dice::DieKind& kind) {
    auto* list = new QComboBox;
    list->setEditable(true);
    list->setInsertPolicy(QComboBox::NoInsert);
    for (const QString& colour : DieColours::known()) {
        list->addItem(DieColours::nameOf(colour.toStdString()));
    }
    list->setMaxVisibleItems(list->count());
    list->setCurrentText(DieColours::nameOf(kind.colour));
    return list;
}

} // namespace

BagDialog::BagDialog(const std::optional<dice::Bag>& bag, QWidget* parent)
    : QDialog(parent),
      bag_(bag.value_or(dice::readBag(std::string("4d6 white, ") + polyhedralSet))),
      rows_(new QScrollArea), text_(new QLineEdit), error_(new ErrorLabel) {
    setWindowTitle(tr("My dice"));
    rows_->setWidgetResizable(true);
    rows_->setFrameShape(QFrame::NoFrame);
    rows_->setFocusPolicy(Qt::NoFocus);
    text_->setObjectName("bagText");
    error_->setObjectName("bagError");
    auto* addKind = new QPushButton(iconOf(Sign::Add), tr("&Add dice"));
    addKind->setObjectName("addKind");
    auto* addSet = new QPushButton(tr("Add a &polyhedral set"));
    auto* textLabel = new QLabel(tr("Or &type them:"));
    textLabel->setBuddy(text_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("&Use these dice"), QDialogButtonBox::AcceptRole);
    accept_->setObjectName("useBag");

    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("Which dice do you own? Give each kind that you can tell apart "
                                    "a row of its own. More colours give handier answers.")));
    column->addWidget(rows_, 1);
    auto* adding = new QHBoxLayout;
    column->addLayout(adding);
    adding->addWidget(addKind);
    adding->addWidget(addSet);
    adding->addStretch();
    column->addWidget(textLabel);
    column->addWidget(text_);
    column->addWidget(error_);
    column->addWidget(buttons);
    addKind->setAutoDefault(false);
    addSet->setAutoDefault(false);
    accept_->setDefault(true);
    resize(32 * fontMetrics().height(), 33 * fontMetrics().height());
    showRows();
    writeText();

    connect(addKind, &QPushButton::clicked, this, [this] { append({{{2, 6}}}); });
    connect(addSet, &QPushButton::clicked, this, [this] { append(dice::readBag(polyhedralSet)); });
    connect(text_, &QLineEdit::textEdited, this, [this] {
        if (const std::optional<dice::Bag> typed = readText()) {
            bag_ = *typed;
            showRows();
        }
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void BagDialog::showRows() {
    if (QWidget* old = rows_->takeWidget()) {
        old->deleteLater();
    }
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (std::size_t index = 0; index < bag_.kinds.size(); ++index) {
        addRow(*grid, index);
    }
    grid->setColumnStretch(3, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    rows_->setWidget(page);
}

void BagDialog::addRow(QGridLayout& grid, std::size_t index) {
    const dice::DieKind& shown = bag_.kinds[index];
    auto* picture = new QLabel;
    auto* count = numberBox();
    count->setRange(1, dice::limits::dice);
    count->setValue(shown.count);
    count->setAccessibleName(tr("How many"));
    QComboBox* size = sizeListFor(shown);
    size->setAccessibleName(tr("Size"));
    QComboBox* colour = colourListFor(shown);
    colour->setAccessibleName(tr("Colour"));
    colour->lineEdit()->setPlaceholderText(tr("Colour"));
    auto* remove = new QToolButton;
    remove->setText("×");
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Remove"));
    remove->setAccessibleName(tr("Remove"));
    for (int column = 0; QWidget * cell : QList<QWidget*>{picture, count, size, colour, remove}) {
        grid.addWidget(cell, static_cast<int>(index), column++);
    }

    const auto draw = [=, this] {
        picture->setPixmap(
            dieIcon(bag_.kinds[index], palette()).pixmap(2 * fontMetrics().height()));
    };
    const auto take = [=, this] {
        const int sides = size->currentData().toInt();
        bag_.kinds[index] = {count->value(), sides == fudgeSides ? 3 : sides,
                             DieColours::storedForm(colour->currentText()), sides == fudgeSides};
        draw();
        writeText();
    };
    draw();
    connect(count, &QSpinBox::valueChanged, this, take);
    connect(size, &QComboBox::currentIndexChanged, this, take);
    connect(colour, &QComboBox::currentTextChanged, this, take);
    connect(remove, &QToolButton::clicked, this, [this, index] {
        bag_.kinds.erase(bag_.kinds.begin() + static_cast<std::ptrdiff_t>(index));
        showRows();
        writeText();
    });
}

// The new dice get a colour that the bag does not have yet.
void BagDialog::append(const dice::Bag& more) {
    QStringList unused = DieColours::known();
    for (const dice::DieKind& kind : bag_.kinds) {
        unused.removeAll(QString::fromStdString(kind.colour));
    }
    for (dice::DieKind kind : more.kinds) {
        kind.colour = unused.value(0).toStdString();
        bag_.kinds.push_back(kind);
    }
    showRows();
    writeText();
    auto* last = rows_->widget()->findChildren<QSpinBox*>().back();
    rows_->widget()->adjustSize();
    rows_->ensureWidgetVisible(last);
    last->setFocus(Qt::TabFocusReason);
}

void BagDialog::writeText() {
    dice::Bag shown = bag_;
    for (dice::DieKind& kind : shown.kinds) {
        kind.colour = DieColours::nameOf(kind.colour).toStdString();
    }
    text_->setText(QString::fromStdString(dice::spellBag(shown)));
    text_->setCursorPosition(0);
    readText();
}

std::optional<dice::Bag> BagDialog::readText() {
    std::optional<dice::Bag> typed;
    try {
        typed = dice::readBag(text_->text().toStdString());
        for (dice::DieKind& kind : typed->kinds) {
            kind.colour = DieColours::storedForm(QString::fromStdString(kind.colour));
        }
        error_->dismiss();
    } catch (const Error& error) {
        error_->showError(error, text_);
    }
    accept_->setEnabled(typed.has_value());
    return typed;
}

} // namespace napkin::ui
