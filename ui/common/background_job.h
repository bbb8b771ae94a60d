#pragma once

#include "engine/common/error.h"
#include "engine/common/work.h"

#include <QObject>
#include <QTimer>

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <queue>
#include <thread>
#include <utility>

namespace napkin::ui {

/// Runs one computation at a time off the interface thread. Starting another stops the one before
/// and drops its result. Computations never overlap, so they may share state with each other.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    /// `compute(const Work&)` runs on the worker and must own all that it reads.
    /// `deliver(result)` runs on the interface thread, unless the job is stale by then.
    template <class Compute, class Deliver>
    void start(Compute compute, Deliver deliver) {
        enqueue([compute = std::move(compute), deliver = std::move(deliver)](const Work& work) {
            auto result = std::make_shared<decltype(compute(work))>(compute(work));
            return Delivery([deliver, result] { deliver(std::move(*result)); });
        });
    }

    void cancel();
    /// For a destructor: waits for the newest computation, and takes no more.
    void finish();
    bool isRunning() const { return running_; }

signals:
    /// True once work has lasted long enough to be worth showing, and false when it ends.
    void slowChanged(bool slow);
    void progressed(double shareDone);
    void failed(const napkin::Error& error);
    void posted(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Work&)>;

    void enqueue(Task task);
    void serve(const std::stop_token& closing);
    void run(const Task& task, const std::stop_token& stop);
    void postUnlessStale(const std::stop_token& stop, Delivery delivery);
    void deliverOldest();
    void becomeIdle();

    bool running_ = false;
    bool slow_ = false;
    QTimer slowTimer_;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Task waiting_;
    /// Results cross under our own lock, which the thread sanitizer can see, as it cannot Qt's.
    std::queue<Delivery> results_;
    std::stop_source newest_;
    std::jthread worker_;
};

} // namespace napkin::ui
