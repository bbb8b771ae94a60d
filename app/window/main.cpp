#include "ui/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Napkin");
    QApplication::setApplicationName("Napkin");
    QApplication::setApplicationVersion(NAPKIN_VERSION);

    napkin::ui::MainWindow window;
    window.show();
    return QApplication::exec();
}
