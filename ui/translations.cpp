#include "ui/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace napkin::ui {

void installTranslations(QCoreApplication& application, const QLocale& locale) {
    auto* ours = new QTranslator(&application);
    if (!ours->load(locale, "napkin", "_", ":/translations")) {
        return;
    }
    QCoreApplication::installTranslator(ours);
    auto* qts = new QTranslator(&application);
    if (qts->load(QLocale(ours->language()), "qtbase", "_",
                  QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qts);
    }
}

} // namespace napkin::ui
