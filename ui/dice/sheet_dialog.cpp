#include "ui/dice/sheet_dialog.h"

#include "ui/common/background_job.h"
#include "ui/common/look.h"
#include "ui/common/save_file.h"
#include "ui/dice/dice_wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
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
      job_(new BackgroundJob(this)), range_(new QRadioButton(tr("&Every roll from"))),
      from_(new QSpinBox), to_(new QSpinBox), sides_(new QComboBox) {
    setWindowTitle(tr("Sheet for the game master's screen"));
    auto* named = new QRadioButton(tr("The &named rolls"));
    named->setEnabled(!namedRolls_.isEmpty());
    (namedRolls_.isEmpty() ? range_ : named)->setChecked(true);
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
    column->addLayout(makeRangeRow());
    column->addWidget(progress);
    column->addWidget(buttons);
    pdf->setDefault(true);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, job_, &BackgroundJob::cancel);
    connect(pdf, &QPushButton::clicked, this, [this] { withSheet(&SheetDialog::savePdf); });
    connect(paper, &QPushButton::clicked, this, [this] { withSheet(&SheetDialog::print); });
    connect(job_, &BackgroundJob::slowChanged, progress, &QWidget::setVisible);
    connect(job_, &BackgroundJob::progressed, progress,
            [progress](double share) { progress->setValue(qRound(100 * share)); });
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
    if (!range_->isChecked()) {
        return namedRolls_;
    }
    NamedRolls rolls;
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
