#pragma once

#include "engine/dice/simplify.h"
#include "ui/dice/named_roll_file.h"

#include <QCoreApplication>
#include <QStringList>

class QPagedPaintDevice;

namespace napkin::ui {

/// One page of rolls and what to throw for them, for the game master's screen.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    /// Simplifies every roll, so it belongs off the interface thread. Rolls may lack names.
    Sheet(const NamedRolls& rolls, const dice::Allowance& allowance, const Work& work);

    /// Shrinks the type until all of it fits the page. False if the device cannot be painted on.
    bool printOn(QPagedPaintDevice& page) const;
    QByteArray toPdf() const;
    QString html() const;

private:
    static QStringList cellsFor(const QString& roll, const dice::Allowance& allowance,
                                const Work& work);
    QString table(qsizetype firstRow, qsizetype rowCount) const;

    QString subtitle_;
    QStringList headings_;
    QList<QStringList> rows_;
    bool credited_ = false;
};

} // namespace napkin::ui
