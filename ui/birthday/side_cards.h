#pragma once

#include "engine/birthday/question.h"
#include "ui/common/background_job.h"
#include "ui/common/look.h"

#include <optional>

class QLineEdit;
class QPushButton;
class QSettings;

namespace napkin::ui {

class ErrorLabel;

/// The reverse question: how many people it takes to reach a chance.
class LeastPeopleCard : public Card {
    Q_OBJECT

public:
    explicit LeastPeopleCard(QWidget* parent = nullptr);

    void ask(const std::optional<birthday::Question>& question);

    void saveInputs(QSettings& settings) const;
    void restoreInputs(const QSettings& settings);

signals:
    void chosen(const napkin::birthday::Question& question);

private:
    void search();
    void showNoAnswer(const QString& placeholder = QStringLiteral("–"));

    QLineEdit* chance_;
    QLabel* people_;
    QPushButton* use_;
    ErrorLabel* error_;
    std::optional<birthday::Question> question_;
    birthday::Question found_;
    QTimer rest_;
    BackgroundJob job_;
};

/// The question that people confuse with the main one: a day that is named beforehand.
class GivenDayCard : public Card {
    Q_OBJECT

public:
    explicit GivenDayCard(QWidget* parent = nullptr);

    void ask(const std::optional<birthday::Question>& question);

private:
    void showNoAnswer(const QString& reason = {});

    QLabel* sentence_;
    QLabel* percentage_;
    QLabel* oneIn_;
    QLabel* yours_;
    BackgroundJob job_;
};

} // namespace napkin::ui
