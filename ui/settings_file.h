#pragma once

#include "engine/common/error.h"

#include <optional>

class QSettings;

namespace napkin::ui {

/// If the settings file is damaged, keeps a copy, starts afresh and returns what to tell the user.
std::optional<Error> setDamagedSettingsAside();

/// Stamps the format's version and writes the file. Throws an Error if that fails.
void commitSettings(QSettings& settings);

} // namespace napkin::ui
