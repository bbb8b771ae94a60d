#include "engine/sprouts/picture/svg.h"
#include "engine/sprouts/solver/solver.h"
#include "engine/sprouts/teaching/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/sprouts/sprouts_table.h"
#include "ui/sprouts/paper/handouts.h"

#include <QMimeData>
#include <QPainter>
#include <QPushButton>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

using namespace napkin;
using namespace napkin::sprouts;
using test::SproutsTable;

class PaperTest : public QObject {
    Q_OBJECT

    static QRect inkedPartOf(const QImage& image) {
        QRect inked;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                inked |= qGray(image.pixel(x, y)) < 160 ? QRect(x, y, 1, 1) : QRect();
            }
        }
        return inked;
    }

private slots:
    void init() { test::keptGames().removeRecursively(); }

    void aPlainPictureIsBlackAndCropped() {
        for (const char* record : {"1+", "2+", "2+ 1(3)2", "3+ 1(4)1[2] 3(5)4", "50+"}) {
            const QImage image = ui::imageOf(ui::diagramOf({importRecord(record)}, {}), 1);
            QVERIFY2(image.allGray() && image.width() <= 640 && image.height() <= 460, record);
            QVERIFY2(inkedPartOf(image).adjusted(-8, -8, 8, 8).contains(image.rect()), record);
            QVERIFY2(image.rect().adjusted(1, 1, -1, -1).contains(inkedPartOf(image)), record);
        }
    }

    void aPlainLineMeetsItsSpots() {
        Sheet sheet(Drawing{.spots = {{200'000, 500'000}, {800'000, 500'000}}}, Variant::Normal);
        sheet = sheet.with({0, 1, {{200'000, 500'000}, {500'000, 500'000}, {800'000, 500'000}}, 1});
        const QImage image = ui::imageOf(Diagram::of({sheet}, {}));
        const QRect inked = inkedPartOf(image);
        for (int x = inked.left() + 1; x < inked.right(); ++x) {
            QCOMPARE(image.pixelColor(x, image.height() / 2), Qt::black);
        }
    }

    void aPlainAnswerLiesOnAGreyBand() {
        const Sheet sheet(Drawing{.spots = {{200'000, 500'000}, {800'000, 500'000}}},
                          Variant::Normal);
        const QImage image =
            ui::imageOf(Diagram::of({sheet, {.answer = sheet.drawing().spots}}, {}), 1);
        const int beside = qGray(image.pixel(image.width() / 2, image.height() / 2 + 3));
        QVERIFY(image.allGray() && beside > 160 && beside < 220);
    }

    void svgShowsWhatTheScreenShows() {
#ifdef QT_SVG_LIB
        const Diagram diagram =
            ui::diagramOf({importRecord("3+ 1(4)1[2] 3(5)4")}, {.plain = false});
        const QImage painted = ui::imageOf(diagram);
        QImage rendered = painted;
        QPainter painter(&rendered);
        QSvgRenderer(QByteArray::fromStdString(svgOf(diagram))).render(&painter);
        int differing = 0;
        for (int y = 0; y < painted.height(); ++y) {
            for (int x = 0; x < painted.width(); ++x) {
                differing +=
                    std::abs(qGray(painted.pixel(x, y)) - qGray(rendered.pixel(x, y))) > 80 ? 1 : 0;
            }
        }
        QVERIFY(!painted.allGray() && rendered != painted);
        QCOMPARE_LT(differing, 20);
#else
        QSKIP("This build has no reader of SVG.");
#endif
    }

    void aStripHasEveryPosition() {
        const std::string svg = svgOf(ui::diagramOf(
            {.tree = importRecord("2+ 1(3)2 1(4)2"), .numbered = true}, {.everyMove = true}));
        QCOMPARE(QByteArray::fromStdString(svg).count("<circle"), 2 + 3 + 4);
        QVERIFY(svg.find(">2. 1(4)2<") != std::string::npos);
    }

    void onlyColouredPicturesShowTheCoachsMarksAndNoneTheHandles() {
        SproutsTable table;
        table.start("3+");
        const auto picture = [&](bool plain) {
            return svgOf(ui::diagramOf(table.view.picture(), {plain}));
        };
        const std::string plain = picture(true);
        const std::string coloured = picture(false);
        table.click(table.spot(1));
        table.press(Qt::Key_Right);
        QCOMPARE(picture(false), coloured);
        table.trigger("zoomIn");
        QVERIFY(picture(false) != coloured);
        table.trigger("zoomToFit");
        table.trigger("hint");
        QTRY_VERIFY(picture(false) != coloured);
        QCOMPARE(picture(true), plain);
    }

    void aPictureIsCopied() {
        SproutsTable table;
        table.start("3+ 1(4)2");
        table.trigger("copyPicture");
        QTRY_VERIFY(table.tab.findChild<QPushButton*>("toClipboard")->isEnabled());
        table.clickOn("toClipboard");
        QTRY_VERIFY(!QGuiApplication::clipboard()->image().isNull());
        QVERIFY(QGuiApplication::clipboard()->image().allGray());
        QVERIFY(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml").contains("<svg"));
    }

    void thePrintedAnswersWin() {
        const std::vector<Puzzle> puzzles = shippedPuzzles();
        Solver solver({.useBook = false});
        for (std::size_t index = 0; index < puzzles.size(); index += 23) {
            const Variant variant = puzzles[index].variant();
            Analysis analysis(variant);
            const std::vector<Sheet> answers = winningAnswersOn(puzzles[index].draw(), analysis);
            QVERIFY(!answers.empty() && answers.size() <= 3);
            for (const Sheet& answer : answers) {
                const std::string left = positionOf(answer.board());
                QCOMPARE(variant == Variant::Misere ? solver.misereOutcome(left)
                                                    : solver.normalOutcome(left),
                         Outcome::Loss);
            }
        }
    }

    void sheetsStayInsideTheirMargins() {
        std::vector<ui::Page> pages = ui::Handouts::puzzles(Variant::Misere, 2, 6, 6);
        QCOMPARE(pages.size(), 2);
        pages.push_back(ui::Handouts::rules(Variant::Normal, 2));
        const QPageLayout paper(QPageSize(QPageSize::Letter), QPageLayout::Portrait,
                                {50, 50, 50, 50});
        for (const ui::Page& page : pages) {
            const QRect inked = inkedPartOf(ui::imageOf(page, paper, 612));
            QVERIFY(inked.height() > 250 && QRect(49, 49, 514, 694).contains(inked));
        }
        QCOMPARE(ui::pdfOf(pages, paper).count("/Type /Page\n"), 3);
    }
};

NAPKIN_SUITE(PaperTest)
#include "paper_test.moc"
