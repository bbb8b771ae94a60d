#pragma once

#include "ui/common/background_job.h"
#include "ui/dice/dice_tab.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

#include <algorithm>

namespace napkin::test {

/// An open Dice tab, driven by keys and clicks. Each action waits for its results.
class DiceWindow {
public:
    ui::DiceTab tab;

    DiceWindow() {
        tab.resize(1024, 590);
        tab.show();
        QVERIFY(QTest::qWaitForWindowActive(&tab));
        settle();
    }

    template <class Widget = QWidget>
    Widget* find(const QString& name) const {
        return tab.findChild<Widget*>(name);
    }

    QString text(const QString& name) const {
        return find<QLabel>(name)->text().replace(QChar::Nbsp, ' ');
    }

    void settle() const {
        const auto jobs = tab.findChildren<ui::BackgroundJob*>();
        QVERIFY(QTest::qWaitFor(
            [&] { return std::ranges::none_of(jobs, &ui::BackgroundJob::isRunning); }, 60'000));
    }

    void type(const QString& name, const QString& keys) const {
        QTest::keyClick(find(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(find(name), keys);
        settle();
    }

    void ask(const QString& roll, int budget) const {
        type("roll", roll);
        type("budget", QString::number(budget));
    }

    void click(const QString& name) const {
        QWidget* button = find(name);
        QVERIFY2(button->isVisible(), qPrintable(name));
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        settle();
    }

    void clickRow(const QString& name, int row) const {
        auto* list = find<QListWidget>(name);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(row)).center());
        settle();
    }
};

} // namespace napkin::test
