#pragma once

#include <functional>

namespace napkin::ui {

/// Runs it on the pool that all jobs share. `BackgroundJob` is for work that has a result.
void runOnJobPool(std::function<void()> service);

} // namespace napkin::ui
