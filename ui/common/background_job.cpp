#include "ui/common/background_job.h"

#include <chrono>
#include <cmath>

namespace napkin::ui {
namespace {

constexpr auto slowAfter = std::chrono::milliseconds(250);
constexpr double leastProgressStep = 0.005;
constexpr auto unfinished = ErrorKind("job.unfinished", "Napkin could not finish this: %1");

} // namespace

BackgroundJob::BackgroundJob(QObject* parent)
    : QObject(parent), worker_([this](const std::stop_token& closing) { serve(closing); }) {
    connect(this, &BackgroundJob::posted, this, &BackgroundJob::deliverOldest,
            Qt::QueuedConnection);
    slowTimer_.setSingleShot(true);
    slowTimer_.setInterval(slowAfter);
    connect(&slowTimer_, &QTimer::timeout, this, [this] {
        slow_ = true;
        emit slowChanged(true);
    });
}

BackgroundJob::~BackgroundJob() {
    newest_.request_stop();
}

void BackgroundJob::cancel() {
    newest_.request_stop();
    becomeIdle();
}

void BackgroundJob::finish() {
    worker_.request_stop();
    worker_.join();
}

void BackgroundJob::enqueue(Task task) {
    newest_.request_stop();
    {
        const std::scoped_lock lock(mutex_);
        newest_ = {};
        waiting_ = std::move(task);
    }
    wake_.notify_one();
    running_ = true;
    if (!slow_) {
        slowTimer_.start();
    }
}

void BackgroundJob::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
        const Task task = std::exchange(waiting_, nullptr);
        const std::stop_token stop = newest_.get_token();
        lock.unlock();
        if (!stop.stop_requested()) {
            run(task, stop);
        }
        lock.lock();
    }
}

void BackgroundJob::run(const Task& task, const std::stop_token& stop) {
    double reported = -1;
    const auto onProgress = [&](double shareDone) {
        if (std::abs(shareDone - reported) >= leastProgressStep) {
            reported = shareDone;
            postUnlessStale(stop, [this, shareDone] { emit progressed(shareDone); });
        }
    };
    Delivery delivery;
    try {
        delivery = task({stop, onProgress});
    } catch (const Error& error) {
        delivery = [this, error] { emit failed(error); };
    } catch (const std::exception& cause) {
        delivery = [this, error = Error(unfinished, {cause.what()})] { emit failed(error); };
    }
    postUnlessStale(stop, [this, delivery = std::move(delivery)] {
        becomeIdle();
        delivery();
    });
}

void BackgroundJob::postUnlessStale(const std::stop_token& stop, Delivery delivery) {
    {
        const std::scoped_lock lock(mutex_);
        results_.emplace([stop, delivery = std::move(delivery)] {
            if (!stop.stop_requested()) {
                delivery();
            }
        });
    }
    emit posted({});
}

void BackgroundJob::deliverOldest() {
    std::unique_lock lock(mutex_);
    const Delivery delivery = std::move(results_.front());
    results_.pop();
    lock.unlock();
    delivery();
}

void BackgroundJob::becomeIdle() {
    running_ = false;
    slowTimer_.stop();
    if (std::exchange(slow_, false)) {
        emit slowChanged(false);
    }
}

} // namespace napkin::ui
