#pragma once

#include "ui/dice/sheet.h"

#include <QDialog>

class QComboBox;
class QListWidget;
class QRadioButton;
class QSpinBox;

namespace napkin::ui {

class BackgroundJob;

/// Asks what the sheet shall list, and prints it or saves it as PDF.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    SheetDialog(NamedRolls namedRolls, dice::Allowance allowance, QWidget* parent = nullptr);

private:
    void fillNames();
    QLayout* makeRangeRow();
    NamedRolls wantedRolls() const;
    /// Works out the sheet in the background, then hands it to `use`.
    void withSheet(void (SheetDialog::*use)(const Sheet&));
    void print(const Sheet& sheet);
    void savePdf(const Sheet& sheet);

    NamedRolls namedRolls_;
    dice::Allowance allowance_;
    BackgroundJob* job_;
    QListWidget* names_;
    QRadioButton* range_;
    QSpinBox* from_;
    QSpinBox* to_;
    QComboBox* sides_;
};

} // namespace napkin::ui
