#include "ui/settings_file.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>

namespace napkin::ui {
namespace {

constexpr int settingsVersion = 1;
constexpr auto settingsDamaged =
    ErrorKind("settings.damaged", "The settings were damaged, so Napkin starts with its examples. "
                                  "The old ones are kept as “%1”.");
constexpr auto settingsNotSaved = ErrorKind(
    "settings.not-saved",
    "The settings could not be saved as “%1”. The disk may be full or the folder read-only.");

} // namespace

std::optional<Error> setDamagedSettingsAside() {
    QSettings settings;
    settings.allKeys(); // parses every section
    settings.sync();
    if (settings.status() != QSettings::FormatError) {
        return std::nullopt;
    }
    const QString aside =
        settings.fileName() + QDateTime::currentDateTime().toString("'.'yyyyMMdd-HHmmss");
    QFile::copy(settings.fileName(), aside);
    settings.clear();
    return Error(settingsDamaged, {QDir::toNativeSeparators(aside).toStdString()});
}

void commitSettings(QSettings& settings) {
    settings.setValue("version", std::max(settingsVersion, settings.value("version").toInt()));
    settings.sync();
    if (settings.status() == QSettings::AccessError) {
        throw Error(settingsNotSaved,
                    {QDir::toNativeSeparators(settings.fileName()).toStdString()});
    }
}

} // namespace napkin::ui
