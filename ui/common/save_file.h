#pragma once

#include "engine/common/error.h"

#include <QByteArray>
#include <QString>

#include <functional>

class QWidget;

namespace napkin::ui {

/// Replaces the file whole or not at all. Throws an Error that names the cause.
void saveFile(const QString& path, const QByteArray& contents);

/// Renames a damaged file so that nothing overwrites it, and returns the new path.
/// Throws an Error that names the cause.
QString setDamagedFileAside(const QString& path);

/// Asks where to save, and adds the suggested name's suffix if the user gives none.
/// Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& suggestedName, const QString& filter);

/// Shows the error in a message box, without waiting for it to be closed.
void tellUser(QWidget* parent, const Error& error);

/// Runs `action`. If it throws an Error, tells the user and returns false.
bool attempt(QWidget* parent, const std::function<void()>& action);

} // namespace napkin::ui
