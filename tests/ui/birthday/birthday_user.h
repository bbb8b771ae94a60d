#pragma once

#include "ui/birthday/birthday_tab.h"
#include "ui/common/error_label.h"
#include "ui/common/plot.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>

#include <stdexcept>

namespace napkin::test {

/// Opens the tab, and finds its controls by the names that a user sees or hears.
class BirthdayUser {
public:
    BirthdayUser() {
        tab.resize(1024, 590);
        tab.show();
    }

    template <class Widget>
    Widget* find(const QString& name) const {
        for (Widget* widget : tab.findChildren<Widget*>()) {
            if (widget->accessibleName() == name || widget->objectName() == name ||
                widget->property("text").toString().remove('&') == name) {
                return widget;
            }
        }
        throw std::runtime_error("nothing is called " + name.toStdString());
    }

    QLineEdit* field(const QString& name) const {
        return name == "Days" ? find<QComboBox>(name)->lineEdit() : find<QLineEdit>(name);
    }

    void type(const QString& name, const QString& text) const {
        field(name)->selectAll();
        QTest::keyClicks(field(name), text);
    }

    void ask(const QString& share, const QString& people) const {
        type("Sharing a day", share);
        type("People", people);
    }

    void click(const QString& name) const {
        QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton);
    }

    void openChart(int index) const {
        auto* kinds = find<QTabBar>("Kind of chart");
        QTest::mouseClick(kinds, Qt::LeftButton, {}, kinds->tabRect(index).center());
    }

    QString read(const QString& name) const { return find<QLabel>(name)->text(); }
    ui::Plot* plot() const { return tab.findChild<ui::Plot*>(); }

    QString errors() const {
        QString all;
        for (const auto* label : tab.findChildren<ui::ErrorLabel*>()) {
            all += label->text();
        }
        return all;
    }

    ui::BirthdayTab tab;
};

} // namespace napkin::test
