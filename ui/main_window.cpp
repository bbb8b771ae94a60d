#include "ui/main_window.h"

#include "ui/common/tab.h"
#include "ui/dice/dice_tab.h"
#include "ui/sprouts/sprouts_tab.h"

#include <QMenuBar>
#include <QTabWidget>

namespace napkin::ui {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), tabs_(new QTabWidget), fileMenu_(menuBar()->addMenu(tr("&File"))),
      editMenu_(menuBar()->addMenu(tr("&Edit"))), viewMenu_(menuBar()->addMenu(tr("&View"))) {
    tabs_->setDocumentMode(true);
    setCentralWidget(tabs_);
    resize(1240, 780);
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::fillMenus);
    addTab(new DiceTab, "dice");
    addTab(new SproutsTab, "sprouts");
}

void MainWindow::addTab(Tab* tab, const QString& settingsGroup) {
    tab->setObjectName(settingsGroup);
    tabs_->addTab(tab, tab->title());
}

void MainWindow::fillMenus() {
    const TabMenus menus = static_cast<Tab*>(tabs_->currentWidget())->menus();
    for (const auto& [menu, actions] :
         {std::pair(fileMenu_, menus.file), {editMenu_, menus.edit}, {viewMenu_, menus.view}}) {
        menu->clear();
        menu->addActions(actions);
    }
}

} // namespace napkin::ui
