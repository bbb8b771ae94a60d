#include "ui/dice/throw_bar.h"

#include "ui/common/error_label.h"
#include "ui/common/look.h"
#include "ui/dice/dice_wording.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

#include <utility>

namespace napkin::ui {

ThrowBar::ThrowBar(QWidget* parent)
    : QWidget(parent), faces_(new QLineEdit), total_(new QLabel), half_(new QLabel),
      byType_(plainLabel()), error_(new ErrorLabel),
      random_(QRandomGenerator::global()->generate64()) {
    faces_->setObjectName("faces");
    faces_->setPlaceholderText(tr("Key in what you threw, from left to right"));
    auto* facesLabel = new QLabel(tr("F&aces"));
    facesLabel->setBuddy(faces_);
    auto* throwButton = new QPushButton(tr("&Throw for me"));
    throwButton->setObjectName("throw");
    total_->setObjectName("total");
    total_->setFont(scaledFont(font(), 2.2, QFont::Bold));
    half_->setObjectName("half");
    half_->setFont(scaledFont(font(), 1.5));
    half_->setToolTip(tr("Rounded down, for a successful saving throw"));
    for (QLabel* label : {total_, half_}) {
        label->setMinimumWidth(label->fontMetrics().horizontalAdvance("000"));
    }
    byType_->setAlignment(Qt::AlignRight);
    byType_->setFont(scaledFont(font(), 1.3));
    error_->setObjectName("facesError");

    auto* row = new QHBoxLayout;
    row->setSpacing(gutter / 2);
    row->addWidget(facesLabel);
    row->addWidget(faces_, 1);
    row->addWidget(throwButton);
    for (const auto& [name, value] : {std::pair(tr("Total"), total_), {tr("Half"), half_}}) {
        row->addSpacing(gutter);
        row->addWidget(new QLabel(name));
        row->addWidget(value);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(error_);
    column->addWidget(byType_);
    setFocusProxy(faces_);

    connect(faces_, &QLineEdit::textEdited, this, &ThrowBar::readFaces);
    connect(faces_, &QLineEdit::editingFinished, this, &ThrowBar::record);
    connect(throwButton, &QPushButton::clicked, this, &ThrowBar::throwForUser);
    display({});
}

void ThrowBar::setRoll(const dice::Roll& roll) {
    if (roll != roll_) {
        roll_ = roll;
        faces_->clear();
        readFaces();
    }
}

void ThrowBar::throwForUser() {
    record();
    const dice::Throw result = dice::throwAtRandom(roll_, random_);
    QStringList faces;
    for (const std::vector<int>& group : result.faces) {
        for (const int face : group) {
            faces << QString::number(face);
        }
    }
    faces_->setText(faces.join(' '));
    display(result);
    unrecorded_ = result.total();
    record();
}

void ThrowBar::readFaces() {
    try {
        const dice::Throw result = dice::readThrow(roll_, faces_->text().toStdString());
        display(result);
        unrecorded_ = faces_->text().isEmpty() ? std::nullopt : result.total();
    } catch (const Error& error) {
        display({});
        unrecorded_.reset();
        error_->showError(error, faces_);
    }
}

void ThrowBar::display(const dice::Throw& result) {
    const std::optional<dice::Total> total = result.total();
    total_->setText(total ? DiceWording::number(*total) : "–");
    half_->setText(total ? DiceWording::number(dice::divideDown(*total, 2)) : "–");
    total_->setEnabled(total.has_value());
    half_->setEnabled(total.has_value());
    QStringList types;
    for (std::size_t part = 0; part < result.partTotals.size(); ++part) {
        types << tr("%1 %2 (half %3)", "a damage type and its total")
                     .arg(DiceWording::typeName(roll_.parts[part]),
                          DiceWording::number(result.partTotals[part]),
                          DiceWording::number(dice::divideDown(result.partTotals[part], 2)));
    }
    byType_->setText(types.join("  ·  "));
    byType_->setVisible(roll_.parts.size() > 1);
    error_->dismiss();
    emit facesChanged(result.faces);
}

void ThrowBar::record() {
    if (const auto total = std::exchange(unrecorded_, std::nullopt)) {
        // The next throw then overwrites this one.
        faces_->selectAll();
        emit thrown(*total);
    }
}

} // namespace napkin::ui
