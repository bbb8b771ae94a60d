#pragma once

#include <QMainWindow>

class QSettings;
class QTabWidget;

namespace napkin::ui {

class Tab;

/// Holds the tabs, gives the menus to the one in front, and brings all back at the next start.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

    void openGame(const QString& path);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addTab(Tab* tab, const QString& settingsGroup);
    Tab& tabAt(int index) const;
    void makeHelpMenu();
    void fillMenus();
    void restoreSettings();
    void saveSettings(QSettings& settings) const;

    QTabWidget* tabs_;
    QMenu* fileMenu_;
    QMenu* editMenu_;
    QMenu* viewMenu_;
    QAction* quit_;
    QList<QAction*> showTab_;
};

} // namespace napkin::ui
