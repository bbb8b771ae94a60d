#include "ui/dice/sheet_dialog.h"

#include "ui/common/background_job.h"
#include "ui/common/look.h"
#include "ui/common/save_file.h"
#include "ui/dice/dice_wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace napkin::ui {
namespace {

constexpr int mostSheetRows = 100;
constexpr auto notPrinted = ErrorKind("sheet.not-printed", "The printer did not take the sheet.");

} // namespace

SheetDialog::SheetDialog(NamedRolls namedRolls, dice::Allowance allowance, QWidget* parent)
    : QDialog(parent), namedRolls_(std::move(namedRolls)), allowance_(std::move(allowance)),
      job_(new BackgroundJob(this)), names_(new QListWidget),
      range_(new QRadioButton(tr("&Every roll from"))), from_(new QSpinBox), to_(new QSpinBox),
      sides_(new QComboBox) {
    setWindowTitle(tr("Sheet for the game master's screen"));
    auto* named = new QRadioButton(tr("The &named rolls"));
    named->setEnabled(!namedRolls_.isEmpty());
    (namedRolls_.isEmpty() ? range_ : named)->setChecked(true);
    fillNames();
    auto* progress = new QProgressBar;
    progress->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* pdf = buttons->addButton(tr("&Save as PDF…"), QDialogButtonBox::ActionRole);
    QPushButton* paper = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    pdf->setObjectName("savePdf");

    auto* column = new QVBoxLayout(this);
    column->setSpacing(gutter);
    column->addWidget(plainLabel(
        tr("One page of what to throw, with the number and the sizes of dice set in the tab.")));
    column->addWidget(named);
    column->addWidget(names_);
    column->addLayout(makeRangeRow());
    column->addWidget(progress);
    column->addWidget(buttons);
    pdf->setDefault(true);

    const auto offerOutput = [=, this] {
        for (QPushButton* button : {pdf, paper}) {
            button->setDisabled(wantedRolls().isEmpty());
        }
    };
    connect(names_, &QListWidget::itemChanged, this, offerOutput);
    connect(range_, &QRadioButton::toggled, this, offerOutput);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, job_, &BackgroundJob::cancel);
    connect(pdf, &QPushButton::clicked, this, [this] { withSheet(&SheetDialog::savePdf); });
    connect(paper, &QPushButton::clicked, this, [this] { withSheet(&SheetDialog::print); });
    connect(job_, &BackgroundJob::slowChanged, progress, &QWidget::setVisible);
    connect(job_, &BackgroundJob::progressed, progress,
            [progress](double share) { progress->setValue(qRound(100 * share)); });
}

// Those who have rolls of their own will not want the starter rolls beside them.
void SheetDialog::fillNames() {
    const NamedRolls presets = NamedRollFile::presets();
    const bool hasOwn = std::ranges::any_of(
        namedRolls_, [&](const NamedRoll& roll) { return !presets.contains(roll); });
    for (const NamedRoll& roll : std::as_const(namedRolls_)) {
        auto* item = new QListWidgetItem(roll.name, names_);
        item->setCheckState(hasOwn && presets.contains(roll) ? Qt::Unchecked : Qt::Checked);
    }
    names_->setAccessibleName(tr("Named rolls"));
    names_->setDisabled(range_->isChecked());
    connect(range_, &QRadioButton::toggled, names_, &QWidget::setDisabled);
}

QLayout* SheetDialog::makeRangeRow() {
    range_->setObjectName("range");
    from_->setAccessibleName(tr("The least number of dice"));
    from_->setRange(1, dice::limits::dice);
    to_->setAccessibleName(tr("The greatest number of dice"));
    connect(from_, &QSpinBox::valueChanged, this, [this](int from) {
        to_->setRange(from, std::min(dice::limits::dice, from + mostSheetRows - 1));
    });
    from_->setValue(allowance_.budget + 1);
    to_->setValue(allowance_.budget + 40);
    sides_->setAccessibleName(tr("The size of the dice"));
    for (const int sides : dice::standardSizes) {
        sides_->addItem(DiceWording::dieName({1, sides}), sides);
    }
    sides_->setCurrentIndex(sides_->findData(6));

    auto* row = new QHBoxLayout;
    row->addWidget(range_);
    for (QWidget* field :
         std::initializer_list<QWidget*>{from_, new QLabel(tr("to")), to_, sides_}) {
        field->setEnabled(range_->isChecked());
        connect(range_, &QRadioButton::toggled, field, &QWidget::setEnabled);
        row->addWidget(field);
    }
    row->addStretch();
    return row;
}

NamedRolls SheetDialog::wantedRolls() const {
    NamedRolls rolls;
    if (!range_->isChecked()) {
        for (int row = 0; row < names_->count(); ++row) {
            if (names_->item(row)->checkState() == Qt::Checked) {
                rolls << namedRolls_[row];
            }
        }
        return rolls;
    }
    for (int count = from_->value(); count <= to_->value(); ++count) {
        rolls << NamedRoll{{}, QString("%1d%2").arg(count).arg(sides_->currentData().toInt())};
    }
    return rolls;
}

void SheetDialog::withSheet(void (SheetDialog::*use)(const Sheet&)) {
    job_->start([rolls = wantedRolls(), allowance = allowance_](
                    const Work& work) { return Sheet(rolls, allowance, work); },
                [this, use](const Sheet& sheet) { (this->*use)(sheet); });
}

void SheetDialog::print(const Sheet& sheet) {
    QPrinter printer(QPrinter::HighResolution);
    const auto send = [&] {
        if (!sheet.printOn(printer)) {
            throw Error(notPrinted);
        }
    };
    if (QPrintDialog(&printer, this).exec() == Accepted && attempt(this, send)) {
        accept();
    }
}

void SheetDialog::savePdf(const Sheet& sheet) {
    const QString path = askWhereToSave(this, tr("dice-sheet") + ".pdf", tr("PDF files (*.pdf)"));
    if (!path.isEmpty() && attempt(this, [&] { saveFile(path, sheet.toPdf()); })) {
        accept();
    }
}

} // namespace napkin::ui
