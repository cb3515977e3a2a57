#include "tools/certgen/report.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <nlohmann/json.hpp>

namespace meshcrypt::certgen {
namespace {

constexpr int json_version = 1;
constexpr std::size_t max_warnings = 12;

}  // namespace

void notice(const std::string& line) { std::fprintf(stderr, "certgen: %s\n", line.c_str()); }

void Report::add(const std::string& array, Fields usual, const Fields& own) {
  usual.insert(usual.end(), own.begin(), own.end());
  arrays_[array].push_back(std::move(usual));
}

void Report::warn(const std::string& warning) {
  if (!distinct_warnings_.insert(warning).second || warnings_.size() == max_warnings) return;
  warnings_.push_back(warning);
  notice("warning: " + warning);
}

std::string Report::to_json() const {
  using Json = nlohmann::ordered_json;
  Json document;
  document["version"] = json_version;
  if (failed()) {
    document["error"] = error_;
  } else {
    for (const auto& [name, objects] : arrays_) {
      Json& array = document[name] = Json::array();
      for (const Fields& fields : objects) {
        Json& object = array.emplace_back();
        for (const auto& [key, value] : fields) object[key] = std::visit([](const auto& v) { return Json(v); }, value);
      }
    }
  }
  document["warnings"] = warnings_;
  return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

int Report::print(bool json, std::FILE* for_text) {
  if (const std::size_t rest = distinct_warnings_.size() - warnings_.size(); rest != 0) {
    notice("warning: " + warnings_.emplace_back("and " + std::to_string(rest) + " more"));
  }
  if (failed()) notice(error_);
  const std::string output = json ? to_json() : failed() ? "" : text_;
  std::FILE* stream = json ? stdout : for_text;
  if (std::fwrite(output.data(), 1, output.size(), stream) != output.size() || std::fflush(stream) != 0) {
    notice(std::string("cannot print the result: ") + std::strerror(errno));
    return exit_error;
  }
  return failed() ? exit_error : answer_is_no_ ? exit_no : 0;
}

void ProgressMeter::step() {
  const Time now = current_time();
  if ((++done_ < total_ && now == last_told_) || total_ == 1) return;
  last_told_ = now;
  notice(fmt::format("signed {} of {}", done_, total_));
}

}  // namespace meshcrypt::certgen
