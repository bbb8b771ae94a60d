#include "engine/common/error.h"
#include "tests/support/suite.h"

using namespace napkin;

class ErrorTest : public QObject {
    Q_OBJECT

private slots:
    void wordsItsValuesInAnyOrder() {
        const Error error(ErrorKind("test.order", "%2 before %1"), {"one", "two"}, Place{3, 2});
        QCOMPARE(error.what(), "two before one");
        QCOMPARE(error.code(), "test.order");
        QCOMPARE(error.place(), (Place{3, 2}));
    }

    void leavesMarkersInValuesAndPercentSignsAlone() {
        QCOMPARE(fillIn("%1 and %2, d% at 100%", {"%2", "b"}), "%2 and b, d% at 100%");
    }
};

NAPKIN_SUITE(ErrorTest)
#include "error_test.moc"
