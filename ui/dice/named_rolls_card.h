#pragma once

#include "ui/common/look.h"
#include "ui/dice/named_roll_file.h"

class QListWidget;
class QPushButton;

namespace napkin::ui {

class ErrorLabel;

/// The list of named rolls, with adding, removing and taking either back.
class NamedRollsCard : public Card {
    Q_OBJECT

public:
    explicit NamedRollsCard(QWidget* parent = nullptr);

    const NamedRolls& rolls() const { return rolls_; }
    /// Empty unless the roll in the field is a named one.
    QString chosenName() const;

    /// The roll in the field, which `askForName` would save. A different chosen roll is let go.
    void setCurrentRoll(const QString& roll);
    void askForName();

signals:
    void chosen(const QString& roll);

protected:
    bool event(QEvent* event) override;

private:
    struct Lost {
        NamedRoll roll{};
        qsizetype row = 0;
    };

    void reload();
    void save(const NamedRoll& roll, qsizetype rowIfNew);
    void removeChosen();
    void change(const std::function<std::optional<Lost>(NamedRolls&)>& edit);
    void list(const NamedRolls& rolls);

    NamedRollFile file_;
    NamedRolls rolls_;
    QString currentRoll_;
    /// What the last change removed or replaced.
    std::optional<Lost> lost_;
    QListWidget* list_;
    QPushButton* remove_;
    QPushButton* putBack_;
    ErrorLabel* trouble_;
};

} // namespace napkin::ui
