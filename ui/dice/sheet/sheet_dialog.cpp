#include "ui/dice/sheet/sheet_dialog.h"

#include "ui/common/background_job.h"
#include "ui/common/controls.h"
#include "ui/common/icons.h"
#include "ui/common/look.h"
#include "ui/common/paper.h"
#include "ui/common/save_file.h"
#include "ui/dice/campaign/starters.h"
#include "ui/dice/sheet/sheet_pages.h"
#include "ui/dice/widgets/link_button.h"
#include "ui/dice/wording/die_colours.h"
#include "ui/dice/wording/roll_wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

#include <algorithm>

namespace napkin::ui {
namespace {

constexpr int mostSheetRows = 100;
constexpr int previewWidth = 520;
constexpr int mostPagesPreviewed = 10;
constexpr auto notPrinted = ErrorKind("sheet.not-printed", "The printer did not take the sheet.");

} // namespace

SheetDialog::SheetDialog(std::shared_ptr<const dice::Entries> entries, DiceSupply supply,
                         const std::string& group, QWidget* parent)
    : QDialog(parent), entries_(std::move(entries)), supply_(std::move(supply)),
      job_(new BackgroundJob(this)), names_(new QListWidget),
      range_(new QRadioButton(tr("&Every roll from"))), from_(numberBox()), to_(numberBox()),
      sides_(new QComboBox), preview_(new QScrollArea), status_(new QLabel) {
    setWindowTitle(tr("Sheet for the table"));
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setBackgroundRole(QPalette::Mid);
    preview_->setAlignment(Qt::AlignHCenter);
    preview_->setMinimumWidth(previewWidth + 4 * gutter);
    status_->setObjectName("sheetStatus");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* pdf = buttons->addButton(tr("&Save as PDF…"), QDialogButtonBox::ActionRole);
    QPushButton* paper = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    paper->setIcon(iconOf(Sign::Print));
    pdf->setObjectName("savePdf");
    outputs_ = {pdf, paper};

    auto* grid = new QGridLayout(this);
    grid->addLayout(makeChoices(group), 0, 0);
    grid->addWidget(preview_, 0, 1);
    grid->addWidget(status_, 1, 0);
    grid->addWidget(buttons, 1, 1);
    pdf->setDefault(true);
    resize(sizeHint().width(), std::min(820, screen()->availableSize().height() - 5 * gutter));
    makeProof();

    connect(names_, &QListWidget::itemChanged, this, &SheetDialog::makeProof);
    connect(range_, &QRadioButton::toggled, this, &SheetDialog::makeProof);
    connect(from_, &QSpinBox::valueChanged, this, &SheetDialog::makeProof);
    connect(to_, &QSpinBox::valueChanged, this, &SheetDialog::makeProof);
    connect(sides_, &QComboBox::currentIndexChanged, this, &SheetDialog::makeProof);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(pdf, &QPushButton::clicked, this, &SheetDialog::savePdf);
    connect(paper, &QPushButton::clicked, this, &SheetDialog::print);
    connect(job_, &BackgroundJob::failed, this,
            [this](const Error& error) { tellUser(this, error); });
    connect(job_, &BackgroundJob::progressed, this, [this](double share) {
        status_->setText(tr("Working out the answers: %1%").arg(qRound(100 * share)));
    });
}

QLayout* SheetDialog::makeChoices(const std::string& group) {
    auto* named = new QRadioButton(tr("Cards a&nd rolls"));
    named->setEnabled(!entries_->empty());
    (entries_->empty() ? range_ : named)->setChecked(true);
    fillNames(group);
    auto* top = new QHBoxLayout;
    top->addWidget(named, 1);
    for (const Qt::CheckState state : {Qt::Checked, Qt::Unchecked}) {
        auto* link = new LinkButton(state == Qt::Checked ? tr("All") : tr("None", "of the rolls"));
        top->addWidget(link);
        connect(link, &LinkButton::clicked, this, [this, state] {
            const QSignalBlocker quiet(names_);
            for (int row = 0; row < names_->count(); ++row) {
                names_->item(row)->setCheckState(state);
            }
            makeProof();
        });
    }
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(names_);
    column->addLayout(makeRangeRow());
    return column;
}

// Those who have rolls of their own will not want the starter rolls beside them.
void SheetDialog::fillNames(const std::string& wanted) {
    const dice::Entries starters = Starters::rolls();
    const auto isStarter = [&](const dice::Entry& entry) {
        const dice::Entry* starter = dice::findEntry(starters, entry.key());
        return starter && entry.isNamedRoll() && starter->actions[0].roll == entry.actions[0].roll;
    };
    const bool hasOwn = std::ranges::any_of(
        *entries_, [&](const dice::Entry& entry) { return !isStarter(entry) && !entry.inParty; });
    for (const dice::Entry& entry : *entries_) {
        const QString group = entry.group.empty() ? "" : RollWording::name(entry.group) + " › ";
        auto* item = new QListWidgetItem(group + RollWording::name(entry.name));
        const bool unwanted = wanted.empty() ? isStarter(entry) && (hasOwn || !entry.group.empty())
                                             : entry.group != wanted && !entry.inParty;
        item->setCheckState(unwanted ? Qt::Unchecked : Qt::Checked);
        names_->addItem(item);
    }
    names_->setUniformItemSizes(true);
    names_->setObjectName("sheetRolls");
    names_->setAccessibleName(tr("Cards and rolls"));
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
    from_->setValue(supply_.budget + 1);
    to_->setValue(supply_.budget + 40);
    sides_->setAccessibleName(tr("The size of the dice"));
    for (const int sides : dice::standardSizes) {
        sides_->addItem(DieColours::sizeOf({1, sides}), sides);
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

dice::Entries SheetDialog::wantedRolls() const {
    dice::Entries rolls;
    if (!range_->isChecked()) {
        for (int row = 0; row < names_->count(); ++row) {
            if (names_->item(row)->checkState() == Qt::Checked) {
                rolls.push_back((*entries_)[static_cast<std::size_t>(row)]);
            }
        }
        return rolls;
    }
    for (int count = from_->value(); count <= to_->value(); ++count) {
        const QString roll = QString("%1d%2").arg(count).arg(sides_->currentData().toInt());
        rolls.push_back(dice::namedRoll({}, roll.toStdString()));
    }
    return rolls;
}

void SheetDialog::makeProof() {
    dice::Entries rolls = wantedRolls();
    for (QPushButton* button : std::as_const(outputs_)) {
        button->setEnabled(false);
    }
    if (rolls.empty()) {
        job_->cancel();
        showProof({});
        return;
    }
    job_->start(
        [rolls = std::move(rolls), supply = supply_, paper = SheetPages::layoutOn(defaultPaper()),
         sharpness = 2 * devicePixelRatio()](const TaskControl& task) {
            Proof proof{Sheet(rolls, supply, task)};
            const SheetPages pages(proof.sheet, paper, task);
            proof.pageCount = pages.count();
            proof.pdf = pages.toPdf(task);
            for (int page = 0; page < std::min(pages.count(), mostPagesPreviewed); ++page) {
                task.throwIfStopped();
                const int width = qRound(previewWidth * sharpness);
                proof.pages << pages.picture(page, width)
                                   .scaledToWidth(width / 2, Qt::SmoothTransformation);
                proof.pages.back().setDevicePixelRatio(sharpness / 2);
            }
            return proof;
        },
        [this](Proof proof) { showProof(std::move(proof)); });
}

void SheetDialog::showProof(std::optional<Proof> proof) {
    proof_ = std::move(proof);
    auto* pages = new QWidget;
    auto* column = new QVBoxLayout(pages);
    for (const QImage& image : proof_ ? proof_->pages : QList<QImage>{}) {
        auto* page = new QLabel;
        page->setPixmap(QPixmap::fromImage(image));
        column->addWidget(page);
    }
    const int scrolled = preview_->verticalScrollBar()->value();
    preview_->setWidget(pages);
    preview_->verticalScrollBar()->setValue(scrolled);
    status_->setText(proof_ ? tr("%n page(s)", nullptr, proof_->pageCount)
                            : tr("Tick the rolls that you want."));
    for (QPushButton* button : std::as_const(outputs_)) {
        button->setEnabled(proof_.has_value());
    }
}

void SheetDialog::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageLayout(SheetPages::layoutOn(defaultPaper()));
    if (QPrintDialog(printer.get(), this).exec() != Accepted) {
        return;
    }
    status_->setText(tr("Printing…"));
    job_->start(
        [printer, sheet = proof_->sheet](const TaskControl& task) {
            if (!SheetPages(sheet, printer->pageLayout(), task).printOn(*printer, task)) {
                throw Error(notPrinted);
            }
            return true;
        },
        [this](bool /*printed*/) { accept(); });
}

void SheetDialog::savePdf() {
    if (!saveAs(this, tr("dice-sheet") + ".pdf", tr("PDF files (*.pdf)"), [this] {
             return proof_->pdf;
         }).isEmpty()) {
        accept();
    }
}

} // namespace napkin::ui
