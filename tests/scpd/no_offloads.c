// For LD_PRELOAD. With REFUSER=kernel it is a system that knows no offload. With REFUSER=driver the options are taken,
// and it is their use that fails. Each refusal is reported.
#define _GNU_SOURCE
#include <errno.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <netinet/udp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool is_kernel(void) {
  const char* refuser = getenv("REFUSER");
  return refuser != NULL && strcmp(refuser, "kernel") == 0;
}

static int refuse(const char* what, int error) {
  fprintf(stderr, "refused %s\n", what);
  errno = error;
  return -1;
}

static bool is_segmented(struct msghdr* message) {
  for (struct cmsghdr* option = CMSG_FIRSTHDR(message); option != NULL; option = CMSG_NXTHDR(message, option)) {
    if (option->cmsg_level == SOL_UDP && option->cmsg_type == UDP_SEGMENT) return true;
  }
  return false;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
int setsockopt(int socket, int level, int name, const void* value, socklen_t size) {
  if (level == SOL_UDP && is_kernel()) return refuse("an option", ENOPROTOOPT);
  return (int)syscall(SYS_setsockopt, socket, level, name, value, size);
}

int ioctl(int file, unsigned long request, ...) {
  va_list arguments;
  va_start(arguments, request);
  void* argument = va_arg(arguments, void*);
  va_end(arguments);
  if (request == TUNSETOFFLOAD) return refuse("TSO", EINVAL);
  if (request == TUNSETIFF && is_kernel() && (((struct ifreq*)argument)->ifr_flags & IFF_VNET_HDR) != 0) {
    return refuse("the header", EINVAL);
  }
  return (int)syscall(SYS_ioctl, file, request, argument);
}

int sendmmsg(int socket, struct mmsghdr* messages, unsigned count, int flags) {
  unsigned plain = 0;
  while (plain < count && !is_segmented(&messages[plain].msg_hdr)) ++plain;
  return plain > 0 ? (int)syscall(SYS_sendmmsg, socket, messages, plain, flags) : refuse("segments", EIO);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
