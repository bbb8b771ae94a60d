#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace napkin::sprouts::drawing_detail {

inline constexpr double fullTurn = 2 * std::numbers::pi;

/// An inexact point or direction. "Left" and "anticlockwise" are as seen on screen.
struct Vec {
    double x = 0;
    double y = 0;

    friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
    Vec& operator+=(Vec other) { return *this = *this + other; }
    Vec& operator-=(Vec other) { return *this = *this - other; }
};

inline double dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the left of `a`.
inline double cross(Vec a, Vec b) {
    return a.y * b.x - a.x * b.y;
}

inline Vec leftOf(Vec a) {
    return {a.y, -a.x};
}

inline double length(Vec a) {
    return std::sqrt(dot(a, a));
}

inline Vec lerp(Vec a, Vec b, double share) {
    return a + (b - a) * share;
}

inline Vec rotated(Vec a, double anticlockwise) {
    return a * std::cos(anticlockwise) + leftOf(a) * std::sin(anticlockwise);
}

inline Vec atMost(Vec a, double longest) {
    return dot(a, a) > longest * longest ? a * (longest / length(a)) : a;
}

/// The anticlockwise angle from `a` to `b`, above 0 and up to a full turn.
inline double angleBetween(Vec a, Vec b) {
    const double angle = std::atan2(cross(a, b), dot(a, b));
    return angle > 0 ? angle : angle + fullTurn;
}

/// Into 0 to 1. `std::clamp` would take two branches that cannot be predicted.
inline double clampedShare(double share) {
    return (std::abs(share) - std::abs(share - 1) + 1) / 2;
}

/// How far from `a` towards `b`, from 0 to 1, the segment comes nearest to `p`.
inline double nearestShare(Vec p, Vec a, Vec b) {
    return clampedShare(dot(p - a, b - a) / std::max(dot(b - a, b - a), 1e-30));
}

inline double distanceToSegment(Vec p, Vec a, Vec b) {
    return length(p - lerp(a, b, nearestShare(p, a, b)));
}

} // namespace napkin::sprouts::drawing_detail
