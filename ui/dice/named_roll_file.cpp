#include "ui/dice/named_roll_file.h"

#include "engine/common/error.h"
#include "ui/common/save_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace napkin::ui {
namespace {

constexpr auto rollsFormat = "napkin-named-rolls";
constexpr int rollsVersion = 1;
constexpr int lockWaitMilliseconds = 500;

constexpr auto rollsUnreadable =
    ErrorKind("rolls.unreadable", "The named rolls in “%1” could not be read: %2.");
constexpr auto rollsTooNew = ErrorKind(
    "rolls.too-new", "The named rolls in “%1” are from a newer Napkin, and are left as they are.");
constexpr auto rollsBusy =
    ErrorKind("rolls.busy", "Another window is saving the named rolls. Please try again.");
constexpr auto rollsUnwritable =
    ErrorKind("rolls.unwritable",
              "The named rolls could not be saved: the folder “%1” is read-only or full.");

std::string shownPath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

void lockOrThrow(QLockFile& lock) {
    const QString folder = QFileInfo(lock.fileName()).path();
    QDir().mkpath(folder);
    if (!lock.tryLock(lockWaitMilliseconds)) {
        throw Error(lock.error() == QLockFile::LockFailedError ? rollsBusy : rollsUnwritable,
                    {shownPath(folder)});
    }
}

QByteArray toJson(const NamedRolls& rolls) {
    QJsonArray entries;
    for (const auto& [name, roll] : rolls) {
        entries << QJsonObject{{"name", name}, {"roll", roll}};
    }
    return QJsonDocument({{"format", rollsFormat}, {"version", rollsVersion}, {"rolls", entries}})
        .toJson();
}

} // namespace

QString NamedRollFile::usualPath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/named-rolls.json";
}

NamedRolls NamedRollFile::presets() {
    QFile file(":/dice/presets.tsv");
    NamedRolls rolls;
    for (file.open(QIODevice::ReadOnly); !file.atEnd();) {
        const QString line = QString::fromUtf8(file.readLine()).trimmed();
        if (!line.startsWith('#')) {
            rolls << NamedRoll{line.section('\t', 0, 0), line.section('\t', 1)};
        }
    }
    return rolls;
}

QString NamedRollFile::presetCredit() {
    return tr("Starter rolls: System Reference Document 5.1, Wizards of the Coast, CC BY 4.0");
}

NamedRolls NamedRollFile::load() {
    if (const auto rolls = read()) {
        return *rolls;
    }
    // Under the lock, so as not to set aside a file that another window has just mended.
    return change([](NamedRolls& /*rolls*/) {});
}

NamedRolls NamedRollFile::change(const std::function<void(NamedRolls&)>& edit) {
    QLockFile lock(path_ + ".lock");
    lockOrThrow(lock);
    std::optional<NamedRolls> rolls = read();
    if (!rolls) {
        setAside();
        rolls = presets();
    }
    edit(*rolls);
    saveFile(path_, toJson(*rolls));
    return *rolls;
}

std::optional<NamedRolls> NamedRollFile::read() const {
    QFile file(path_);
    if (!file.exists()) {
        return presets();
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(rollsUnreadable, {shownPath(path_), file.errorString().toStdString()});
    }
    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    const int version = root["format"] == rollsFormat ? root["version"].toInt() : 0;
    if (version > rollsVersion) {
        throw Error(rollsTooNew, {shownPath(path_)});
    }
    if (version < 1 || !root["rolls"].isArray()) {
        return std::nullopt;
    }
    NamedRolls rolls;
    for (const QJsonValue entry : root["rolls"].toArray()) {
        if (!entry["name"].isString() || !entry["roll"].isString()) {
            return std::nullopt;
        }
        rolls << NamedRoll{entry["name"].toString(), entry["roll"].toString()};
    }
    return rolls;
}

void NamedRollFile::setAside() {
    const QString aside = setDamagedFileAside(path_);
    notice_ = tr("The file of named rolls was damaged. It has been kept as “%1”, and the list "
                 "begins again from the starter rolls.")
                  .arg(QDir::toNativeSeparators(aside));
}

} // namespace napkin::ui
