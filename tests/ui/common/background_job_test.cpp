#include "tests/support/suite.h"
#include "ui/common/background_job.h"

#include <QSignalSpy>

#include <atomic>

using namespace napkin;
using napkin::ui::BackgroundJob;

namespace {

int spinUntilStopped(const Work& work) {
    for (;;) {
        work.report(0.5);
        std::this_thread::yield();
    }
}

} // namespace

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void computesElsewhereAndDeliversHere() {
        BackgroundJob job;
        std::optional<bool> crossedThreads;
        job.start([](const Work&) { return std::this_thread::get_id(); },
                  [&](std::thread::id id) { crossedThreads = id != std::this_thread::get_id(); });
        QTRY_COMPARE(crossedThreads, true);
        QVERIFY(!job.isRunning());
    }

    void deliversOnlyTheNewestResult() {
        BackgroundJob job;
        const QSignalSpy failures(&job, &BackgroundJob::failed);
        QList<int> delivered;
        const auto keep = [&](int value) { delivered << value; };
        job.start(spinUntilStopped, keep);
        for (int value = 1; value <= 50; ++value) {
            job.start([value](const Work&) { return value; }, keep);
        }
        QTRY_COMPARE(delivered, QList{50});
        QVERIFY(failures.isEmpty());
    }

    void reportsRefusals() {
        BackgroundJob job;
        QString message;
        connect(&job, &BackgroundJob::failed, [&](const Error& error) { message = error.what(); });
        job.start([](const Work&) -> int { throw Error(ErrorKind("test.no", "No.")); }, [](int) {});
        QTRY_COMPARE(message, "No.");
    }

    void showsSlowWorkUntilCancelled() {
        BackgroundJob job;
        const QSignalSpy slow(&job, &BackgroundJob::slowChanged);
        const QSignalSpy progress(&job, &BackgroundJob::progressed);
        job.start(spinUntilStopped, [](int) {});
        QTRY_COMPARE(slow.size(), 1);
        QTRY_COMPARE(progress.size(), 1);
        job.cancel();
        QCOMPARE(slow.last().first(), false);
    }

    void stopsItsWorkWhenDestroyed() {
        std::atomic<int> stage = 0;
        {
            BackgroundJob job;
            job.start(
                [&](const Work& work) {
                    for (stage = 1; !work.stop.stop_requested();) {
                        std::this_thread::yield();
                    }
                    return ++stage;
                },
                [](int) {});
            QTRY_COMPARE(stage.load(), 1);
        }
        QCOMPARE(stage.load(), 2);
    }
};

NAPKIN_SUITE(BackgroundJobTest)
#include "background_job_test.moc"
