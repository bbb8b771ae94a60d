#include "engine/sprouts/solver/book.h"
#include "tests/support/suite.h"

using namespace napkin::sprouts;

class ShippedMisereBookTest : public QObject {
    Q_OBJECT

private slots:
    void verifies() { QVERIFY(verifyBook(shippedBook(Variant::Misere)).starts >= 21); }
};

NAPKIN_SUITE(ShippedMisereBookTest)
#include "shipped_misere_book_test.moc"
