#include "tests/support/suite.h"
#include "ui/common/save_file.h"
#include "ui/common/tab.h"
#include "ui/help_dialog.h"
#include "ui/main_window.h"

#include <QAction>
#include <QDir>
#include <QMessageBox>
#include <QSettings>
#include <QSvgRenderer>
#include <QSvgWidget>
#include <QTabWidget>

using namespace napkin::ui;

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theTabSizeAndInputsComeBack() {
        {
            MainWindow window;
            window.show();
            window.findChild<QTabWidget*>()->setCurrentIndex(1);
            window.findChild<QAction*>("numbers")->trigger();
            window.close();
        }
        const MainWindow window;
        QCOMPARE(window.findChild<QTabWidget*>()->currentIndex(), 1);
        QVERIFY(window.findChild<QAction*>("numbers")->isChecked());
        QVERIFY(QSettings().contains("window/geometry"));
        QCOMPARE(QSettings().value("version"), 1);
    }

    void fitsASmallScreen() {
        const MainWindow window;
        QCOMPARE_LE(window.minimumSizeHint().width(), 1024);
        QCOMPARE_LE(window.minimumSizeHint().height(), 610);
    }

    void everyTabHasIllustratedHelp() {
        const MainWindow window;
        QCOMPARE(window.findChildren<Tab*>().size(), 3);
        for (const Tab* tab : window.findChildren<Tab*>()) {
            QVERIFY(HelpDialog(*tab).findChild<QSvgWidget*>()->renderer()->isValid());
        }
    }

    void damagedSettingsAreKeptAndReported() {
        const QFileInfo file(QSettings().fileName());
        saveFile(file.filePath(), "{ cut off");
        const MainWindow window;
        QTRY_VERIFY(window.findChild<QMessageBox*>());
        QCOMPARE(file.dir().entryList({file.fileName() + ".damaged"}).size(), 1);
        QVERIFY(!MainWindow().findChild<QMessageBox*>());
    }
};

NAPKIN_SUITE(MainWindowTest)
#include "main_window_test.moc"
