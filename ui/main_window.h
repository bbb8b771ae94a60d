#pragma once

#include <QMainWindow>

class QTabWidget;

namespace napkin::ui {

class Tab;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

private:
    void addTab(Tab* tab, const QString& settingsGroup);
    void fillMenus();

    QTabWidget* tabs_;
    QMenu* fileMenu_;
    QMenu* editMenu_;
    QMenu* viewMenu_;
};

} // namespace napkin::ui
