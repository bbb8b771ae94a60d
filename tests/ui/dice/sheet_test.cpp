#include "tests/support/suite.h"
#include "ui/dice/sheet.h"

#include <QTextDocumentFragment>

using namespace napkin;

class SheetTest : public QObject {
    Q_OBJECT

    static QString textOf(const ui::Sheet& sheet) {
        return QTextDocumentFragment::fromHtml(sheet.html()).toPlainText();
    }

private slots:
    void listsWhatToThrowAndKeepsNamesAsText() {
        const ui::NamedRolls rolls{
            {"<i>Ooze</i> %1", "10d6"}, {"Swarm", "60d6>=5"}, {"Slip", "2d6+"}};
        const QString text = textOf(ui::Sheet(rolls, {4}, {}));
        for (const char* expected :
             {"<i>Ooze</i> %1", "2d6 × 2 + 2d6 + 14", "(approximate)", "ends after a sign"}) {
            QVERIFY2(text.contains(expected), expected);
        }
    }

    void creditsThePresets() {
        QVERIFY(textOf(ui::Sheet(ui::NamedRollFile::presets(), {4}, {})).contains("CC BY 4.0"));
    }

    void aHundredRowsAreOnePage() {
        ui::NamedRolls rolls;
        for (int count = 1; count <= 100; ++count) {
            rolls << ui::NamedRoll{{}, QString("%1d6").arg(count)};
        }
        const QByteArray pdf = ui::Sheet(rolls, {6}, {}).toPdf();
        QVERIFY(pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF"));
        QCOMPARE(pdf.count("/Type /Page\n"), 1);
    }
};

NAPKIN_SUITE(SheetTest)
#include "sheet_test.moc"
