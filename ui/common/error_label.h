#pragma once

#include "engine/common/error.h"

#include <QLabel>
#include <QPointer>

class QLineEdit;

namespace napkin::ui {

/// The error's message in the user's language.
QString translated(const Error& error);

/// Shows why input was refused, as plain text, and underlines the place. Hidden when all is well.
class ErrorLabel : public QLabel {
    Q_OBJECT

public:
    explicit ErrorLabel(QWidget* parent = nullptr);

    /// `field` holds the text that the error's place refers to.
    void showError(const Error& error, QLineEdit* field = nullptr);
    void showMessage(const QString& message);
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPointer<QLineEdit> underlined_;
};

} // namespace napkin::ui
