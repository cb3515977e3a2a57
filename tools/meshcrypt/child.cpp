#include "tools/meshcrypt/child.hpp"

#include <fcntl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"

namespace meshcrypt::setup {

using namespace tools;

namespace {

constexpr unsigned max_child_seconds = 20;
constexpr std::size_t max_reply_size = std::size_t{16} << 20;

// The last byte of a reply.
constexpr char returned = 'R';
constexpr char threw = 'T';

[[noreturn]] void serve(const Descriptor& pipe, const std::function<std::string()>& work) {
  std::signal(SIGALRM, SIG_DFL);
  alarm(max_child_seconds);
  std::string reply;
  try {
    reply = work();
    if (reply.size() >= max_reply_size) throw Error("its settings, with those included, pass the limit of 16 MiB");
    reply += returned;
  } catch (const std::exception& error) {
    reply = std::string(error.what()) + threw;
  }
  _exit(write_all(pipe.get(), reply) ? 0 : 1);
}

}  // namespace

std::string in_child_process(const std::function<std::string()>& work) {
  std::signal(SIGCHLD, SIG_DFL);  // ignored, it would discard the child's status
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("make a pipe");
  const Descriptor reader{ends[0]};
  pid_t child = 0;
  {
    const Descriptor writer{ends[1]};
    child = fork();
    if (child < 0) throw_system_error("start a process");
    if (child == 0) serve(writer, work);
  }

  std::string reply = read_all(reader.get(), max_reply_size).value_or("");
  int status = 0;
  if (waitpid(child, &status, 0) < 0) throw_system_error("wait for a process");
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
    throw Error("OpenSSL did not load it within " + std::to_string(max_child_seconds) + " seconds");
  }
  if (WIFSIGNALED(status)) throw Error(std::string("a program that loads it dies: ") + strsignal(WTERMSIG(status)));
  if (WEXITSTATUS(status) != 0 || reply.empty()) throw Error("a program that loads it is made to exit");

  const char outcome = reply.back();
  reply.pop_back();
  if (outcome != returned) throw Error(reply);
  return reply;
}

}  // namespace meshcrypt::setup
