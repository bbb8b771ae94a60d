#pragma once

#include "engine/dice/simplify.h"
#include "ui/common/look.h"

#include <vector>

class QComboBox;
class QListWidget;

namespace napkin::ui {

/// The ranked answers, from which the user picks one for each damage type.
class AnswerList : public Card {
    Q_OBJECT

public:
    explicit AnswerList(QWidget* parent = nullptr);

    /// A list for each part of the original, or none at all. The first of each is picked.
    void setAnswers(const dice::Roll& original, std::vector<std::vector<dice::Answer>> answers);
    /// One for each part.
    std::vector<dice::Answer> picked() const;

signals:
    void pickChanged();
    void copyWanted();

private:
    void listAnswersOfType();

    QComboBox* type_;
    QListWidget* list_;
    std::vector<std::vector<dice::Answer>> answers_;
    std::vector<int> picks_;
};

} // namespace napkin::ui
