#pragma once

#include "engine/dice/throwing.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace napkin::ui {

class ErrorLabel;

/// Takes the faces thrown, or throws for the user, and shows the total and its half.
class ThrowBar : public QWidget {
    Q_OBJECT

public:
    explicit ThrowBar(QWidget* parent = nullptr);

    /// Keeps the faces if the roll is the same.
    void setRoll(const dice::Roll& roll);
    void throwForUser();

signals:
    void facesChanged(const std::vector<std::vector<int>>& faces);
    /// Once for each whole throw.
    void thrown(napkin::dice::Total total);

private:
    void readFaces();
    void display(const dice::Throw& result);
    void record();

    QLineEdit* faces_;
    QLabel* total_;
    QLabel* half_;
    QLabel* byType_;
    ErrorLabel* error_;
    dice::Roll roll_;
    std::optional<dice::Total> unrecorded_;
    Random random_;
};

} // namespace napkin::ui
