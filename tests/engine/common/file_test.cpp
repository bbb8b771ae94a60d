#include "engine/common/error.h"
#include "engine/common/file.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include "tests/support/full_disk.h"
#endif

using namespace napkin;
using test::bytesIn;

class FileTest : public QObject {
    Q_OBJECT

    static void replace(const QString& path, std::string_view contents) {
        replaceFile(QFileInfo(path).filesystemFilePath(), contents);
    }

    static QString messageFor(const QString& path) {
        try {
            replace(path, "new");
        } catch (const Error& error) {
            return error.what();
        }
        return "saved";
    }

    static QStringList namesIn(const QTemporaryDir& folder) {
        return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

private slots:
    void aFolderIsMadeUnlessAFileHasItsName() {
        const QTemporaryDir folder;
        const std::filesystem::path inner = QDir(folder.path()).filesystemPath() / "a" / "b";
        makeFolder(inner);
        makeFolder(inner);
        replaceFile(inner / "notes", "kept");
        QCOMPARE(test::refusalOf([&] { makeFolder(inner / "notes"); }), "file.folder-not-made");
        QVERIFY(readFile(inner / "notes", 1) == "kept");
    }

    void replacesTheFileAndTouchesNoOther() {
        const QTemporaryDir folder;
        replace(folder.filePath("game.new"), "mine");
        replace(folder.filePath("game"), "a longer text");
        replace(folder.filePath("game"), std::string_view("a\0\r\n", 4));
        QCOMPARE(bytesIn(folder.filePath("game")), QByteArray("a\0\r\n", 4));
        QCOMPARE(namesIn(folder), (QStringList{"game", "game.new"}));
    }

    void takesTheLongestNameAndNoContents() {
        const QTemporaryDir folder;
        const QString name(255, 'n');
        replace(folder.filePath(name), {});
        QCOMPARE(namesIn(folder), QStringList{name});
    }

#ifdef Q_OS_UNIX
    void keepsLinksAndPermissions() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("private");
        replace(file, "old");
        QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
        QFile::link(file, folder.filePath("link"));
        replace(folder.filePath("link"), "new");
        QCOMPARE(bytesIn(file), "new");
        QVERIFY(QFileInfo(folder.filePath("link")).isSymLink());
        QVERIFY(!QFile::permissions(file).testFlag(QFile::ReadOther));
    }

    void aFullDiskLeavesTheOldFileAndNoDraft() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game");
        replace(file, "old");
        // The first fails only when the buffer is flushed.
        for (const std::size_t size : {1000U, 1'000'000U}) {
            const QString refusal = test::refusalOf([&] {
                const test::FullDisk full;
                replace(file, std::string(size, 'x'));
            });
            QCOMPARE(refusal, "file.not-saved");
        }
        QCOMPARE(bytesIn(file), "old");
        QCOMPARE(namesIn(folder), QStringList{"game"});
    }
#endif

    void namesTheFileAndTheCause() {
        const QTemporaryDir folder;
        QVERIFY(messageFor(folder.filePath("nowhere/Würfel"))
                    .endsWith("Würfel” could not be saved. Its folder does not exist."));
        QVERIFY(messageFor(folder.path()).endsWith("A folder or a device has that name."));
    }
};

NAPKIN_SUITE(FileTest)
#include "file_test.moc"
