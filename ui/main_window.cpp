#include "ui/main_window.h"

#include "ui/birthday/birthday_tab.h"
#include "ui/common/look.h"
#include "ui/common/save_file.h"
#include "ui/dice/dice_tab.h"
#include "ui/help_dialog.h"
#include "ui/settings_file.h"
#include "ui/sprouts/sprouts_tab.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

namespace napkin::ui {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), tabs_(new QTabWidget), fileMenu_(menuBar()->addMenu(tr("&File"))),
      editMenu_(menuBar()->addMenu(tr("&Edit"))), viewMenu_(menuBar()->addMenu(tr("&View"))),
      quit_(addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close)) {
    setWindowIcon(QIcon(":/icons/napkin.svg"));
    tabs_->tabBar()->setAccessibleName(tr("Topics"));
    tabs_->tabBar()->setFont(scaledFont(font(), 1.15));
    tabs_->tabBar()->setExpanding(false);
    tabs_->setDocumentMode(true);
    setCentralWidget(tabs_);
    resize(1240, 780);
    addTab(new DiceTab, "dice");
    addTab(new SproutsTab, "sprouts");
    addTab(new BirthdayTab, "birthday");
    makeHelpMenu();
    restoreSettings();
    fillMenus();
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::fillMenus);
    tabs_->currentWidget()->setFocus();
}

void MainWindow::openGame(const QString& path) {
    auto* sprouts = findChild<SproutsTab*>();
    tabs_->setCurrentWidget(sprouts);
    sprouts->open(path);
}

// Whoever logs out or loses power has usually left the window first.
void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isVisible() && !isActiveWindow()) {
        QSettings settings;
        saveSettings(settings);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!findChild<SproutsTab*>()->mayDropGame()) {
        event->ignore();
        return;
    }
    try {
        QSettings settings;
        saveSettings(settings);
        commitSettings(settings);
    } catch (const Error& error) {
        // A box without a parent keeps the program alive until it has been read.
        tellUser(nullptr, error);
    }
}

void MainWindow::addTab(Tab* tab, const QString& settingsGroup) {
    tab->setObjectName(settingsGroup);
    tabs_->addTab(tab, tab->title());
    const QKeySequence keys = tr("Ctrl+%1").arg(tabs_->count());
    showTab_ << addAction(tab->title(), keys, this, [this, tab] {
        tabs_->setFocus(); // so that a field gets the focus afresh, and selects its text
        tabs_->setCurrentWidget(tab);
        tab->setFocus(Qt::ShortcutFocusReason);
    });
}

Tab& MainWindow::tabAt(int index) const {
    return *static_cast<Tab*>(tabs_->widget(index));
}

void MainWindow::makeHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&How this tab works"), QKeySequence::HelpContents, this, [this] {
        auto* help = new HelpDialog(tabAt(tabs_->currentIndex()), this);
        help->setAttribute(Qt::WA_DeleteOnClose);
        help->show();
    });
    menu->addAction(tr("&About Napkin"), this, [this] {
        QMessageBox::about(
            this, tr("About Napkin"),
            tr("<h3>Napkin %1</h3><p>The mathematics that happens at a table.</p>"
               "<p>Free software under the GNU General Public License, version 3 or later.</p>"
               "<p>The first named rolls are from the System Reference Document 5.1 by Wizards of "
               "the "
               "Coast, under the Creative Commons Attribution 4.0 International License.</p>")
                .arg(QCoreApplication::applicationVersion()));
    });
}

void MainWindow::fillMenus() {
    const TabMenus menus = tabAt(tabs_->currentIndex()).menus();
    const auto fill = [](QMenu* menu, const QList<QAction*>& tabs, const QList<QAction*>& ours) {
        menu->clear();
        menu->addActions(tabs);
        menu->addSeparator();
        menu->addActions(ours);
    };
    fill(fileMenu_, menus.file, {quit_});
    fill(editMenu_, menus.edit, {});
    fill(viewMenu_, menus.view, showTab_);
}

void MainWindow::restoreSettings() {
    if (const std::optional<Error> damage = openSettings()) {
        QTimer::singleShot(0, this, [this, damage] { tellUser(this, *damage); });
    }
    QSettings settings;
    restoreGeometry(QByteArray::fromBase64(settings.value("window/geometry").toByteArray()));
    for (int index = 0; index < tabs_->count(); ++index) {
        Tab& tab = tabAt(index);
        if (settings.value("window/tab") == tab.objectName()) {
            tabs_->setCurrentIndex(index);
        }
        settings.beginGroup(tab.objectName());
        tab.restoreInputs(settings);
        settings.endGroup();
    }
}

void MainWindow::saveSettings(QSettings& settings) const {
    stampVersion(settings);
    settings.setValue("window/geometry", QString::fromLatin1(saveGeometry().toBase64()));
    settings.setValue("window/tab", tabs_->currentWidget()->objectName());
    for (int index = 0; index < tabs_->count(); ++index) {
        settings.beginGroup(tabAt(index).objectName());
        tabAt(index).saveInputs(settings);
        settings.endGroup();
    }
}

} // namespace napkin::ui
