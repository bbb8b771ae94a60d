#include "engine/sprouts/solver/book.h"
#include "tests/support/suite.h"

using namespace napkin::sprouts;

class ShippedNormalBookTest : public QObject {
    Q_OBJECT

private slots:
    void verifies() { QVERIFY(verifyBook(shippedBook(Variant::Normal)).starts >= 54); }
};

NAPKIN_SUITE(ShippedNormalBookTest)
#include "shipped_normal_book_test.moc"
