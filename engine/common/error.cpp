#include "engine/common/error.h"

#include <utility>

namespace napkin {

Error::Error(ErrorKind kind, std::vector<std::string> values, std::optional<Place> place)
    : std::runtime_error(fillIn(kind.wording(), values)), kind_(kind), values_(std::move(values)),
      place_(place) {}

Error::Error(ErrorKind kind, std::vector<std::string> values, const Error& cause)
    : std::runtime_error(fillIn(kind.wording(), values) + ' ' + cause.what()), kind_(kind),
      values_(std::move(values)), cause_(std::make_shared<Error>(cause)) {}

std::string fillIn(std::string_view wording, const std::vector<std::string>& values) {
    std::string message;
    for (std::size_t i = 0; i < wording.size(); ++i) {
        const char next = i + 1 < wording.size() ? wording[i + 1] : '\0';
        const auto index = static_cast<std::size_t>(next - '1');
        if (wording[i] == '%' && index < values.size()) {
            message += values[index];
            ++i;
        } else {
            message += wording[i];
        }
    }
    return message;
}

} // namespace napkin
