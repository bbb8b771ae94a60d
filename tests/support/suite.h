#pragma once

#include <QFileInfo>
#include <QTest>

#include <map>
#include <memory>

namespace napkin::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();

/// The program's suites, by the names of their files.
inline std::map<QString, SuiteMaker>& suites() {
    static std::map<QString, SuiteMaker> byName;
    return byName;
}

template <class Suite>
bool addSuite(const char* file) {
    const SuiteMaker make = []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); };
    return suites().emplace(QFileInfo(file).baseName(), make).second;
}

} // namespace napkin::test

/// Stands where QTEST_MAIN would, so that a folder's suites compile as one program.
#define NAPKIN_SUITE(Suite) const bool added##Suite = napkin::test::addSuite<Suite>(__FILE__);

// From 6.8 on, Qt's own QTRY macros narrow their timeouts.
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && defined(Q_CC_GNU)
#pragma GCC diagnostic ignored "-Wconversion"
#endif
