#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/common/paper.h"
#include "ui/common/save_file.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>

using namespace napkin;

namespace {

/// Types the names into one save dialog after another, and cancels when none is left.
class Saver {
public:
    QTemporaryDir folder;
    QWidget window;
    bool replaces = false;
    QStringList questions;

    QString save(QStringList names, QWidget* parent = nullptr) {
        QTimer hands;
        QObject::connect(&hands, &QTimer::timeout, [&] { answer(names); });
        hands.start(1);
        const QString path =
            ui::saveAs(parent ? parent : &window, folder.filePath("game.sprouts"),
                       "Sprouts games (*.sprouts)", [] { return QByteArray("new"); });
        return QFileInfo(path).fileName();
    }

    QString notice() const {
        const auto* label = window.findChild<QLabel*>("notice");
        return label ? label->text() : QString();
    }

private:
    void answer(QStringList& names) {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            questions << box->text();
            for (QAbstractButton* button : box->buttons()) {
                if ((box->buttonRole(button) == QMessageBox::AcceptRole) == replaces) {
                    button->click();
                }
            }
        } else if (dialog && names.isEmpty()) {
            dialog->reject();
        } else if (dialog) {
            dialog->findChild<QListView*>("listView")->clearSelection(); // as typing does
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(names.takeFirst());
            dialog->accept();
        }
    }
};

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void everyNameGetsItsSuffixOnce() {
        Saver saver;
        QCOMPARE(saver.save({"plain"}), "plain.sprouts");
        QCOMPARE(saver.save({"Partie 25.12"}), "Partie 25.12.sprouts");
        QCOMPARE(saver.save({"Partie 26.12."}), "Partie 26.12.sprouts");
        QCOMPARE(saver.save({"whole.sprouts"}), "whole.sprouts");
        QCOMPARE(saver.save({"LOUD.SPROUTS"}), "LOUD.SPROUTS");
        QVERIFY(saver.questions.isEmpty());
    }

    void theNameWithItsSuffixIsWhatMayBeReplaced() {
        Saver saver;
        const QString old = saver.folder.filePath("old.sprouts");
        ui::saveFile(old, "old");
        QCOMPARE(saver.save({"old", "other"}), "other.sprouts");
        QCOMPARE(test::bytesIn(old), "old");

        saver.replaces = true;
        QCOMPARE(saver.save({"old"}), "old.sprouts");
        QCOMPARE(test::bytesIn(old), "new");
        QCOMPARE(saver.questions.filter("“old.sprouts” already exists").size(), 2);
    }

    void successIsConfirmedAndCancellingIsNot() {
        Saver saver;
        QCOMPARE(saver.save({}), "");
        QCOMPARE(saver.notice(), "");
        saver.save({"first"});
        {
            QDialog closesAtOnce(&saver.window);
            saver.save({"&lt;second"}, &closesAtOnce);
        }
        QVERIFY(saver.notice().startsWith("Saved as “&lt;second.sprouts”"));
        QCOMPARE(saver.window.findChild<QLabel*>("notice")->textFormat(), Qt::PlainText);
    }

    void paperFollowsTheCountry() {
        for (const char* name : {"en_US", "en_CA", "fr_CA", "es_MX"}) {
            QCOMPARE(ui::paperOf(QLocale(name).territory()).id(), QPageSize::Letter);
        }
        for (const char* name : {"en_GB", "de_DE", "es_ES", "C"}) {
            QCOMPARE(ui::paperOf(QLocale(name).territory()).id(), QPageSize::A4);
        }
    }
};

NAPKIN_SUITE(SavingTest)
#include "saving_test.moc"
