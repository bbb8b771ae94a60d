#include "tests/support/suite.h"
#include "ui/common/controls.h"

#include <QAction>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <memory>

using namespace napkin;

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberPastTheLimitBecomesTheLimit() {
        for (const QString suffix : {"", " ×"}) {
            const std::unique_ptr<QSpinBox> box(ui::numberBox());
            box->setRange(1, 50);
            box->setSuffix(suffix);
            for (const auto& [typed, taken] :
                 {std::pair("51", 50), {"49", 49}, {"1000", 50}, {"7x", 7}}) {
                box->selectAll();
                QTest::keyClicks(box.get(), typed);
                QCOMPARE(box->value(), taken);
                QCOMPARE(box->text(), QString::number(taken) + suffix);
            }
        }
    }

    void aSwitcherFollowsClicksAndArrowKeys() {
        ui::Switcher switcher("View", {"Totals", "At least", "Table"});
        switcher.show();
        QTest::mouseClick(&switcher, Qt::LeftButton, {}, switcher.tabRect(2).center());
        QCOMPARE(switcher.currentIndex(), 2);
        QTest::keyClick(&switcher, Qt::Key_Left);
        QCOMPARE(switcher.currentIndex(), 1);

        switcher.resize(switcher.minimumSizeHint());
        for (int index = 0; index < switcher.count(); ++index) {
            QVERIFY(switcher.rect().contains(switcher.tabRect(index)));
            QCOMPARE_GT(switcher.tabRect(index).width(),
                        switcher.fontMetrics().horizontalAdvance(switcher.tabText(index)));
        }
    }

    void anActionsButtonLinesUpWithAPushButton() {
        QAction copy("Copy");
        const std::unique_ptr<QToolButton> button(ui::actionButton(&copy));
        QCOMPARE(button->sizeHint().height(), QPushButton("Copy").sizeHint().height());
    }

    void arrowKeysStepAFieldAheadOfShortcuts() {
        QLineEdit field;
        QList<int> steps;
        ui::stepWithArrowKeys(&field, [&steps](int by) { steps << by; });
        field.addAction("Shortcut", Qt::Key_PageUp, [&steps] { steps << 0; });
        field.show();
        QVERIFY(QTest::qWaitForWindowActive(&field));
        for (const Qt::Key key :
             {Qt::Key_Up, Qt::Key_Down, Qt::Key_7, Qt::Key_PageUp, Qt::Key_PageDown}) {
            QTest::keyClick(&field, key);
        }
        QTest::keyClick(&field, Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(steps, QList({1, -1, 10, -10}));
        QCOMPARE(field.text(), "7");
    }
};

NAPKIN_SUITE(ControlsTest)
#include "controls_test.moc"
