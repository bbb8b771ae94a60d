#pragma once

class QCoreApplication;
class QLocale;

namespace napkin::ui {

/// Speaks the first of the locale's languages that Napkin knows. Call it before making any widget.
void installTranslations(QCoreApplication& application, const QLocale& locale);

} // namespace napkin::ui
