#pragma once

#include "ui/common/look.h"
#include "ui/dice/analysis.h"

class QButtonGroup;
class QDoubleSpinBox;
class QListWidget;
class QStackedWidget;

namespace napkin::ui {

class BackgroundJob;
class Plot;

/// The original's chances against the replacement's, and the one-roll table.
class OddsCard : public Card {
    Q_OBJECT

public:
    enum View { Totals, AtLeast, OneRoll };

    explicit OddsCard(QWidget* parent = nullptr);

    void compare(const dice::Sum& original, const std::optional<dice::Sum>& replacement);

    View view() const;
    void setView(View view);
    Plot* plot() const { return plot_; }

private:
    QLayout* makeViewButtons();
    void setOdds(Odds odds);
    void showNoOdds(const QString& instead);
    void fillTable();
    void refresh();

    BackgroundJob* job_;
    QButtonGroup* views_;
    QStackedWidget* pages_;
    Plot* plot_;
    QListWidget* table_;
    QDoubleSpinBox* threshold_;
    QLabel* chances_;
    std::optional<Odds> odds_;
    /// A threshold that the user chose stays for as long as it is on the chart.
    bool thresholdIsUsers_ = false;
};

} // namespace napkin::ui
