// Where an access point's node hands in what needs the ledger or the CRL file. Each of those has a thread, so that a
// ledger that does not answer holds up neither packets nor a revocation.
#pragma once

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <deque>

#include "tools/scpd/daemon/back_office.hpp"

namespace meshcrypt::scpd {

class OfficeDesk {
 public:
  // What a config gives an access point. It is made on any thread, and throws if the CRL or a SQLite ledger is bad.
  struct Staff {
    explicit Staff(const LoadedConfig& loaded, const Staff* earlier = nullptr)
        : crl_file(loaded.config),
          first_crls(crl_file.read_changes()),
          office(loaded, earlier ? &earlier->office : nullptr) {}

    CrlFile crl_file;
    std::vector<CrlRef> first_crls;
    BackOffice office;
  };

  // The two are called on the thread of `io`. Nothing may be handed in before set_staff().
  OfficeDesk(asio::io_context& io, std::function<void(Report)> on_report, std::function<void(const CrlRef&)> on_crl)
      : io_(io), on_report_(std::move(on_report)), on_crl_(std::move(on_crl)) {}

  [[nodiscard]] const std::shared_ptr<Staff>& staff() const { return staff_; }
  void set_staff(std::shared_ptr<Staff> staff) {
    staff_ = std::move(staff);
    std::ranges::for_each(staff_->first_crls, on_crl_);
  }

  // False if too many are waiting. Their senders ask again.
  [[nodiscard]] bool consult(Consult request) {
    if (petitions_.size() == max_waiting_petitions) return false;
    petitions_.push_back(std::move(request));
    hand_over();
    return true;
  }

  void review(Review request) {
    review_ = std::move(request);
    hand_over();
    read_crl_file();
  }

  [[nodiscard]] std::size_t waiting_petitions() const { return petitions_.size(); }
  // Empty unless the last attempt to read the file failed.
  [[nodiscard]] const std::string& crl_warning() const { return crl_warning_; }

 private:
  static constexpr std::size_t max_waiting_petitions = 256;

  // Petitions that came while the office was busy share one commit.
  void hand_over() {
    if (office_busy_ || (petitions_.empty() && !review_)) return;
    office_busy_ = true;
    std::vector<Consult> group;
    for (; !petitions_.empty() && group.size() < Office::max_group; petitions_.pop_front()) {
      group.push_back(std::move(petitions_.front()));
    }
    asio::post(office_thread_, [this, staff = staff_, group = std::move(group), review = std::exchange(review_, {})] {
      std::vector<Report> reports;
      if (!group.empty()) staff->office.answer(group, reports);
      if (review) staff->office.review(*review, reports);
      asio::post(io_, [this, reports = std::move(reports)]() mutable {
        office_busy_ = false;
        hand_over();
        for (Report& report : reports) on_report_(std::move(report));
      });
    });
  }

  void read_crl_file() {
    if (std::exchange(reading_crls_, true)) return;
    asio::post(crl_thread_, [this, staff = staff_] {
      std::vector<CrlRef> crls;
      std::string warning;
      try {
        crls = staff->crl_file.read_changes();
      } catch (const tools::Error& error) {
        warning = std::string{"keeping the earlier CRL, and trying again: "} + error.what();
      }
      asio::post(io_, [this, crls = std::move(crls), warning = std::move(warning)] {
        reading_crls_ = false;
        if (std::exchange(crl_warning_, warning) != warning && !warning.empty()) log_line(warning);
        std::ranges::for_each(crls, on_crl_);
      });
    });
  }

  asio::io_context& io_;
  std::function<void(Report)> on_report_;
  std::function<void(const CrlRef&)> on_crl_;
  std::shared_ptr<Staff> staff_;
  std::deque<Consult> petitions_;
  std::optional<Review> review_;
  bool office_busy_ = false;
  bool reading_crls_ = false;
  std::string crl_warning_;
  // Last, so that they end before what they use.
  asio::thread_pool office_thread_{1};
  asio::thread_pool crl_thread_{1};
};

}  // namespace meshcrypt::scpd
