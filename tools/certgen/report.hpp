// What a command has to say, as text for people and as JSON for programs.
#pragma once

#include <cstdint>
#include <cstdio>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "tools/common/text/time.hpp"

namespace meshcrypt::certgen {

using namespace tools;

inline constexpr int exit_no = 1;
inline constexpr int exit_error = 2;

using Value = std::variant<std::nullptr_t, bool, std::int64_t, std::string, std::vector<std::string>>;
using Fields = std::vector<std::pair<const char*, Value>>;

class Report {
 public:
  // A line of the text form. Users' text in it must have been made printable.
  void say(const std::string& line) { text_ += line + '\n'; }
  // An array that the JSON form has even if it stays empty.
  void start_array(const std::string& name) { arrays_[name]; }
  // An object in that array: the usual fields of its kind, and the command's own.
  void add(const std::string& array, Fields usual, const Fields& own = {});

  // Goes to standard error at once, and also into the JSON. A repeated warning is dropped, and beyond a limit
  // warnings are only counted.
  void warn(const std::string& warning);

  // The command worked, and its answer is "no": a certificate is not valid, or something is about to expire.
  void answer_no() { answer_is_no_ = true; }
  void fail(const std::string& error) { error_ = error; }
  [[nodiscard]] bool failed() const { return !error_.empty(); }

  // Returns the exit status. JSON always goes to standard output.
  [[nodiscard]] int print(bool json, std::FILE* for_text);

 private:
  [[nodiscard]] std::string to_json() const;

  std::string text_;
  std::map<std::string, std::vector<Fields>> arrays_;
  std::vector<std::string> warnings_;
  std::set<std::string> distinct_warnings_;
  std::string error_;
  bool answer_is_no_ = false;
};

// A line on standard error that is not part of the result.
void notice(const std::string& line);

// Tells of a long job about once a second, and at its end. A job of one step is silent.
class ProgressMeter {
 public:
  explicit ProgressMeter(std::size_t total) : total_(total) {}
  void step();

 private:
  std::size_t total_;
  std::size_t done_ = 0;
  Time last_told_ = current_time();
};

}  // namespace meshcrypt::certgen
