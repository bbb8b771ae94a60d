#pragma once

#include "engine/birthday/question.h"
#include "ui/common/look.h"

#include <optional>

class QComboBox;
class QGridLayout;
class QLineEdit;
class QSettings;
class QSlider;

namespace napkin::ui {

class ErrorLabel;

/// Whether a change may move the scales, which must hold still under a dragging hand.
enum class Scales { Refit, Hold };

/// The controls for people, how many share, and days.
class BirthdayQuestionCard : public Card {
    Q_OBJECT

public:
    explicit BirthdayQuestionCard(QWidget* parent = nullptr);

    /// Empty while a field is refused.
    const std::optional<birthday::Question>& question() const { return question_; }
    /// Fills in the people and how many share, and leaves the days as typed.
    void choose(const birthday::Question& question, Scales scales);

    void saveInputs(QSettings& settings) const;
    void restoreInputs(const QSettings& settings);

signals:
    void changed(napkin::ui::Scales scales);

private:
    QSlider* addSlidingField(QGridLayout* grid, const QString& caption, QLineEdit* field);
    void read(Scales scales);
    void placeSliders(Scales scales);

    QLineEdit* people_;
    QLineEdit* share_;
    QComboBox* days_;
    QSlider* peopleSlider_ = nullptr;
    QSlider* shareSlider_ = nullptr;
    ErrorLabel* error_;
    std::optional<birthday::Question> question_;
    birthday::Count peoplePerNotch_ = 1;
};

} // namespace napkin::ui
