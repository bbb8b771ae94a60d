#pragma once

#include "engine/common/error.h"

#include <optional>

class QSettings;

namespace napkin::ui {

/// Makes every later `QSettings()` use Napkin's file. If that is damaged, sets it aside and returns
/// what to tell the user.
std::optional<Error> openSettings();

void stampVersion(QSettings& settings);

/// Writes the file now. Throws an Error if that fails.
void commitSettings(QSettings& settings);

} // namespace napkin::ui
