#include "ui/sprouts/paper/handout_dialog.h"

#include "engine/sprouts/teaching/puzzles.h"
#include "ui/common/controls.h"
#include "ui/common/icons.h"
#include "ui/common/paper.h"
#include "ui/sprouts/paper/handouts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>

namespace napkin::ui {

using namespace sprouts;

HandoutDialog::HandoutDialog(QWidget* parent)
    : PreviewDialog(tr("Sheets for a class"), parent), kind_(new QComboBox),
      variant_(new QComboBox), grade_(numberBox()), range_(new QComboBox), spots_(numberBox()),
      paper_(defaultPaper(), QPageLayout::Portrait, {16, 16, 16, 16}, QPageLayout::Millimeter) {
    kind_->setObjectName("sheet");
    kind_->addItems({tr("Puzzles, with answers"), tr("Rules, with empty starts")});
    variant_->addItems({tr("Sprouts: last move wins"), tr("Misère: last move loses")});
    grade_->setRange(1, hardestGrade);
    const auto perPage = static_cast<int>(Handouts::puzzlesPerPage);
    const auto inGrade = static_cast<int>(shippedPuzzles().size()) / (2 * hardestGrade);
    for (const int count : {perPage, inGrade}) {
        for (int first = 0; first < inGrade; first += count) {
            range_->addItem(tr("%1 to %2").arg(first + 1).arg(first + count), QPoint(first, count));
        }
    }
    spots_->setRange(1, 6);
    spots_->setValue(2);
    choices().addRow(tr("S&heet:"), kind_);
    choices().addRow(tr("&Game:"), variant_);
    choices().addRow(tr("G&rade:"), grade_);
    choices().addRow(tr("P&uzzles:"), range_);
    choices().addRow(tr("&Fewest spots:"), spots_);

    addOutput("savePdf", tr("&Save as PDF…"), [this] {
        saveAs(tr("sprouts-sheet") + ".pdf", tr("PDF files (*.pdf)"),
               [pages = pages_, paper = paper_](const TaskControl& task) {
                   return pdfOf(pages, paper, task);
               });
    })->setDefault(true);
    addOutput("toPrinter", tr("&Print…"), [this] { print(); })->setIcon(iconOf(Sign::Print));

    for (const QComboBox* box : {kind_, variant_, range_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &HandoutDialog::redraw);
    }
    for (const QSpinBox* box : {grade_, spots_}) {
        connect(box, &QSpinBox::valueChanged, this, &HandoutDialog::redraw);
    }
    kind_->setFocus();
    redraw();
}

void HandoutDialog::redraw() {
    const bool hasPuzzles = kind_->currentIndex() == 0;
    choices().setRowVisible(grade_, hasPuzzles);
    choices().setRowVisible(range_, hasPuzzles);
    choices().setRowVisible(spots_, !hasPuzzles);
    const auto variant = static_cast<Variant>(variant_->currentIndex());
    const auto first = static_cast<std::size_t>(range_->currentData().toPoint().x());
    const auto count = static_cast<std::size_t>(range_->currentData().toPoint().y());
    const auto spots = static_cast<std::size_t>(spots_->value());
    remake(
        [=, grade = grade_->value(), paper = paper_,
         width = previewWidth * devicePixelRatio()](const TaskControl& task) {
            std::vector<Page> pages = hasPuzzles
                                          ? Handouts::puzzles(variant, grade, first, count, task)
                                          : std::vector{Handouts::rules(variant, spots, task)};
            QList<QImage> images;
            for (const Page& page : pages) {
                images << imageOf(page, paper, width);
            }
            return std::pair(std::move(pages), std::move(images));
        },
        [this](auto made) {
            pages_ = std::move(made.first);
            showPreview(made.second);
        });
}

void HandoutDialog::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageLayout(paper_);
    if (QPrintDialog(printer.get(), this).exec() == Accepted) {
        work(
            [printer, pages = pages_](const TaskControl& task) {
                printPages(pages, *printer, task);
                return true;
            },
            [this](bool /*printed*/) { accept(); });
    }
}

} // namespace napkin::ui
