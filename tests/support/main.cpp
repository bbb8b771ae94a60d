#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

#if defined(_LIBCPP_VERSION) && defined(Q_OS_LINUX)
// The system's Qt has these only for the other standard library.
std::string QByteArray::toStdString() const {
    return {begin(), end()};
}

QByteArray QByteArray::fromStdString(const std::string& text) {
    return {text.data(), std::ssize(text)};
}
#endif

// Usage: PROGRAM SUITE [Qt Test's own arguments]
int main(int argc, char** argv) {
#ifdef Q_OS_WIN
    // Windows lets no program move its data, but keeps it all under the organisation's name.
    const QTemporaryDir home(qEnvironmentVariable("APPDATA") + "/Napkin tests");
#else
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
#endif
    TestApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const TestApplication application(argc, argv);
    TestApplication::setOrganizationName(QDir(home.path()).dirName());

    const QStringList arguments = TestApplication::arguments().mid(1);
    const auto suite = napkin::test::suites().find(arguments.value(0));
    if (suite == napkin::test::suites().end()) {
        qCritical("The first argument must name a suite, as its file does.");
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}
