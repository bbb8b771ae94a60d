#pragma once

#include "engine/common/error.h"

#include <QString>

namespace napkin::test {

/// The code of the Error that `action` throws, or "accepted".
template <class Action>
QString refusalOf(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.kind().code();
    }
    return "accepted";
}

} // namespace napkin::test
