#pragma once

#include "engine/common/error.h"
#include "ui/dice/analysis.h"

#include <QWidget>

#include <map>
#include <set>

class QCheckBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSettings;
class QSpinBox;

namespace napkin::ui {

class ErrorLabel;

/// The roll, what was understood of it, and the dice that may replace it.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    explicit QuestionBar(QWidget* parent = nullptr);

    DiceQuestion question() const;

    /// An ordinary hit with this roll.
    void setRoll(const QString& text);
    void setBudget(int budget);
    void mixAllSizes();
    void toggleCritical();
    void selectRoll();

    /// Also offers any unusual sizes in the roll for mixing.
    void showReading(const Reading& reading);
    void showError(const Error& error);

    void save(QSettings& settings) const;
    void restore(const QSettings& settings);

signals:
    void changed();
    void entered();

private:
    void addSizeBox(int sides);
    void showSizeBoxes();

    static constexpr std::size_t mostSizeBoxes = 9;

    QLineEdit* roll_;
    QSpinBox* budget_;
    QCheckBox* critical_;
    QCheckBox* mix_;
    QHBoxLayout* sizeRow_;
    QLabel* understood_;
    QLabel* budgetUnit_ = nullptr;
    ErrorLabel* error_;
    qsizetype rollLength_ = 0;
    std::map<int, QCheckBox*> sizeBoxes_;
    /// The standard sizes and the roll's own.
    std::set<int> offeredSizes_;
};

} // namespace napkin::ui
