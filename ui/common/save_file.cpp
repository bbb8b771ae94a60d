#include "ui/common/save_file.h"

#include "ui/common/error_label.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QSaveFile>

namespace napkin::ui {
namespace {

constexpr auto notSaved = ErrorKind("file.not-saved", "“%1” could not be saved: %2.");
constexpr auto notSetAside = ErrorKind(
    "file.not-set-aside", "“%1” is damaged and could not be set aside: %2. It is left as it is.");

} // namespace

void saveFile(const QString& path, const QByteArray& contents) {
    QSaveFile file(path);
    // Qt 6.4 commits a file even if writing out its last buffer fails, hence the flush.
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() ||
        !file.flush() || !file.commit()) {
        throw Error(notSaved, {QDir::toNativeSeparators(path).toStdString(),
                               file.errorString().toStdString()});
    }
}

QString setDamagedFileAside(const QString& path) {
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number) {
        aside = path + ".damaged-" + QString::number(number);
    }
    if (QFile file(path); !file.rename(aside)) {
        throw Error(notSetAside, {QDir::toNativeSeparators(path).toStdString(),
                                  file.errorString().toStdString()});
    }
    return aside;
}

QString askWhereToSave(QWidget* parent, const QString& suggestedName, const QString& filter) {
    QFileDialog dialog(parent, {}, suggestedName, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void tellUser(QWidget* parent, const Error& error) {
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(),
                                translated(error), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool attempt(QWidget* parent, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        tellUser(parent, error);
        return false;
    }
}

} // namespace napkin::ui
