#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace napkin {

/// One reason to refuse input. Write it as `ErrorKind("topic.code", "Wording with %1.")`:
/// that spelling is what the translation tools collect.
class ErrorKind {
public:
    consteval ErrorKind(const char* code, const char* wording) : code_(code), wording_(wording) {}

    const char* code() const { return code_; }
    /// An English sentence in which %1 to %9 stand for an error's values.
    const char* wording() const { return wording_; }

private:
    const char* code_;
    const char* wording_;
};

/// A stretch of the input, in bytes of UTF-8.
struct Place {
    std::size_t offset = 0;
    std::size_t length = 0;

    bool operator==(const Place&) const = default;
};

/// Refused input. `what()` is the English message; the parts let a window translate it.
class Error : public std::runtime_error {
public:
    explicit Error(ErrorKind kind, std::vector<std::string> values = {},
                   std::optional<Place> place = {});
    /// The cause's message follows this one's.
    Error(ErrorKind kind, std::vector<std::string> values, const Error& cause);

    std::string_view code() const { return kind_.code(); }
    ErrorKind kind() const { return kind_; }
    const std::vector<std::string>& values() const { return values_; }
    std::optional<Place> place() const { return place_; }
    const Error* cause() const { return cause_.get(); }

private:
    ErrorKind kind_;
    std::vector<std::string> values_;
    std::optional<Place> place_;
    std::shared_ptr<const Error> cause_;
};

/// Replaces %1 to %9 in one pass, so that a value is never read as a marker.
std::string fillIn(std::string_view wording, const std::vector<std::string>& values);

} // namespace napkin
