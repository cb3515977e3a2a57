#include "tools/tws/state.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <charconv>

#include "tools/common/error.hpp"
#include "tools/common/store/writing.hpp"
#include "tools/common/text/encoding.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::tws {
namespace {

using namespace tools;

constexpr std::size_t max_mark_size = 1024;

std::string usual_state_folder() {
  for (const auto& [variable, rest] : {std::pair{"XDG_STATE_HOME", "/tws"}, {"HOME", "/.local/state/tws"}}) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder == '/')
      return folder + std::string(rest);
  }
  throw Error("there is no HOME in which to keep counters; --state names a folder");
}

}  // namespace

CounterFile::CounterFile(const std::string& folder, const std::string& name, IfHeld if_held)
    : path_((folder.empty() ? usual_state_folder() : folder) + '/' + name) {
  make_folders(parent_folder(path_), 0700);
  // The file itself is replaced by each write.
  const std::string lock_path = path_ + ".lock";
  lock_ = Descriptor{open(lock_path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
  if (!lock_) throw_system_error("write", lock_path, "--state names another folder");
  if (flock(lock_.get(), if_held == IfHeld::wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0) return;
  if (errno == EWOULDBLOCK) throw Error("another tws is signing with this key, and holds " + in_quotes(path_));
  throw_system_error("lock", lock_path);
}

std::optional<Mark> CounterFile::read() const {
  if (!file_exists(path_)) return std::nullopt;
  const std::vector<std::string> words = split(decode_text(read_file(path_, max_mark_size), in_quotes(path_)), " \n");
  Mark mark{0, words.size() > 1 ? words[1] : ""};
  const std::string_view number = words.empty() ? std::string_view{} : words[0];
  const auto [end, error] = std::from_chars(number.begin(), number.end(), mark.counter);
  if (error != std::errc{} || end != number.end() || words.size() > 2) {
    throw Error(in_quotes(path_) + " is damaged: it should hold a counter. Without it, old records pass for new");
  }
  return mark;
}

void CounterFile::write(const Mark& mark) const {
  write_file({path_, std::to_string(mark.counter) + (mark.digest.empty() ? "" : " ") + mark.digest + '\n',
              Readers::owner, IfExists::replace});
}

}  // namespace meshcrypt::tws
