#include "tests/support/suite.h"
#include "ui/common/error_label.h"
#include "ui/main_window.h"
#include "ui/sprouts/match/seats.h"
#include "ui/translations.h"

#include <QLabel>
#include <QTabWidget>

using namespace napkin;

class GermanTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale("de_AT"));
        ui::installTranslations(*qApp, QLocale());
    }

    void everyTabSpeaksIt() {
        ui::MainWindow window;
        window.show();
        const auto shows = [&](const QString& text) {
            return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->text().contains(text);
            });
        };
        QTRY_VERIFY(shows("Standardabweichung 10,8"));
        QVERIFY(shows("Du bist am Zug"));
        window.findChild<QTabWidget*>()->setCurrentIndex(2);
        QTRY_VERIFY(shows("am selben Tag Geburtstag haben"));
        QCOMPARE(ui::describe(ui::Seat()), "Mensch");
    }

    void soDoesTheEngine() {
        try {
            sprouts::Board(99).isOver();
            QFAIL("accepted");
        } catch (const Error& error) {
            QCOMPARE(ui::translated(error), "Dieses Spiel beginnt mit 1 bis 50 Punkten.");
        }
    }
};

NAPKIN_SUITE(GermanTest)
#include "german_test.moc"
