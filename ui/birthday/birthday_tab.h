#pragma once

#include "ui/common/tab.h"

namespace napkin::ui {

class BirthdayAnswerCard;
class BirthdayChartCard;
class BirthdayQuestionCard;
class LeastPeopleCard;

/// The chance that people share a birthday: one question, and the cards that answer it.
class BirthdayTab : public Tab {
    Q_OBJECT

public:
    explicit BirthdayTab(QWidget* parent = nullptr);

    QString title() const override;
    TabMenus menus() const override;
    QString help() const override;
    void saveInputs(QSettings& settings) const override;
    void restoreInputs(const QSettings& settings) override;

private:
    BirthdayQuestionCard* question_;
    LeastPeopleCard* leastPeople_;
    BirthdayAnswerCard* answer_;
    BirthdayChartCard* charts_;
};

} // namespace napkin::ui
