#pragma once

#include <QDialog>

namespace napkin::ui {

class Tab;

/// The tab's help under its picture, which is `resources/help/NAME.svg` for its object name.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(const Tab& tab, QWidget* parent = nullptr);
};

} // namespace napkin::ui
