// The threads that help with a batch. The caller takes tasks too, so one that is slow to wake holds nothing up.
#pragma once

#include <pthread.h>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "tools/scpd/datapath/threads.hpp"
#include "tools/scpd/protocol/buffer.hpp"

namespace meshcrypt::scpd {

class ThreadPool : public Threads {
 public:
  explicit ThreadPool(std::size_t count) : count_(count) {}

  ~ThreadPool() override {
    {
      const std::lock_guard lock{mutex_};
      is_closing_ = true;
    }
    has_work_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
  }

  [[nodiscard]] std::size_t count() const override { return count_; }

  void run(std::size_t tasks, const Task& task) override {
    // A node that is never busy starts none.
    while (helpers_.size() + 1 < std::min(count_, tasks))
      helpers_.emplace_back(&ThreadPool::help, this, helpers_.size() + 1);
    std::unique_lock lock{mutex_};
    task_ = &task;
    next_ = 0;
    tasks_ = unfinished_ = tasks;
    for (std::size_t i = 1; i < std::min(count_, tasks); ++i) has_work_.notify_one();
    work(lock, 0);
    is_done_.wait(lock, [this] { return unfinished_ == 0; });
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
  }

 private:
  void help(std::size_t thread) {
    pthread_setname_np(pthread_self(), "scpd-crew");
    keep_no_blocks();
    std::unique_lock lock{mutex_};
    while (!is_closing_) {
      work(lock, thread);
      has_work_.wait(lock, [this] { return next_ < tasks_ || is_closing_; });
    }
  }

  void work(std::unique_lock<std::mutex>& lock, std::size_t thread) {
    while (next_ < tasks_) {
      const std::size_t taken = next_++;
      std::exception_ptr error;
      lock.unlock();
      try {
        (*task_)(taken, thread);
      } catch (...) {
        error = std::current_exception();
      }
      lock.lock();
      if (error) error_ = std::move(error);
      if (--unfinished_ == 0) is_done_.notify_one();
    }
  }

  const std::size_t count_;
  std::vector<std::thread> helpers_;
  std::mutex mutex_;
  std::condition_variable has_work_;
  std::condition_variable is_done_;
  const Task* task_ = nullptr;
  std::size_t tasks_ = 0;
  std::size_t next_ = 0;
  std::size_t unfinished_ = 0;
  std::exception_ptr error_;
  bool is_closing_ = false;
};

}  // namespace meshcrypt::scpd
