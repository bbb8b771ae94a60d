#pragma once

#include "ui/sprouts/match.h"

#include <QDir>
#include <QLockFile>

namespace napkin::ui {

// Both throw an Error that names the cause.
void writeGameFile(const QString& path, const sprouts::SavedGame& saved);
sprouts::SavedGame readGameFile(const QString& path, const Work& work);

/// Keeps the game in progress on disk, and brings it back. Each open window has a file of its own.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Match& match, QObject* parent = nullptr);
    ~Autosave() override;

    /// Games kept unasked: the one that this window last replaced, and those of other windows.
    QFileInfoList otherGames() const;

    /// True while the match is being started with the game that was kept.
    bool isRestoring() const { return restoring_; }
    bool owns(const QString& path) const { return QFileInfo(path).dir() == folder_; }

signals:
    void troubled(const QString& message);

private:
    void restore();
    void setDamagedFileAside(const Error& cause);
    void keepBeforeReplacing();
    void write();

    Match& match_;
    QDir folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    bool restoring_ = false;
    bool unsaved_ = false;
    QTimer quiet_;
    BackgroundJob reading_;
    BackgroundJob writing_;
};

} // namespace napkin::ui
