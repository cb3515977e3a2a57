// Preloaded, makes every folder behave as FAT does behind FUSE or SMB: no hard links, RENAME_NOREPLACE or O_TMPFILE,
// one mode and owner for all, and no flushing a folder. New names must be in Latin-1, without FAT's forbidden
// characters, and its accented letters are the same in either case.
#define _GNU_SOURCE
#include <errno.h>
#include <limits.h>
#include <linux/fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static int fail(int error) {
  errno = error;
  return -1;
}

static int flush(long call, int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode) ? fail(EINVAL) : (int)syscall(call, descriptor);
}

// In UTF-8, Latin-1's letters start with this byte, and one bit of the next is their case.
enum { latin_letter = 0xC3, case_bit = 0x20 };

// Returns errno, or 0.
static int judge_new_name(const char* path) {
  char other_case[PATH_MAX] = {0};
  for (size_t i = 0; path[i] != '\0' && i + 1 < sizeof other_case; ++i) {
    if (strchr("\"*:<>?|", path[i]) != NULL || (unsigned char)path[i] > latin_letter) return EINVAL;
    other_case[i] = (char)(i > 0 && (unsigned char)path[i - 1] == latin_letter ? path[i] ^ case_bit : path[i]);
  }
  return strcmp(other_case, path) != 0 && access(other_case, F_OK) == 0 ? EEXIST : 0;
}

// Each of these stands in for the C library's function of the name in its label.
int stick_open(const char* path, int flags, ...) __asm__("open64");
int stick_plain_open(const char* path, int flags, ...) __asm__("open");
int stick_link(void) __asm__("link");
int stick_linkat(void) __asm__("linkat");
int stick_renameat2(void) __asm__("renameat2");
int stick_fchmod(void) __asm__("fchmod");
int stick_fchown(void) __asm__("fchown");
int stick_fsync(int descriptor) __asm__("fsync");
int stick_fdatasync(int descriptor) __asm__("fdatasync");

int stick_open(const char* path, int flags, ...) {
  if ((flags & O_TMPFILE) == O_TMPFILE) return fail(EOPNOTSUPP);
  const int error = (flags & O_CREAT) != 0 ? judge_new_name(path) : 0;
  if (error != 0) return fail(error);
  return (int)syscall(SYS_openat, AT_FDCWD, path, flags, 0777);
}

int stick_plain_open(const char* path, int flags, ...) { return stick_open(path, flags); }
int stick_link(void) { return fail(EPERM); }
int stick_linkat(void) { return fail(EPERM); }
int stick_renameat2(void) { return fail(EINVAL); }
int stick_fchmod(void) { return fail(EPERM); }
int stick_fchown(void) { return fail(EPERM); }
int stick_fsync(int descriptor) { return flush(SYS_fsync, descriptor); }
int stick_fdatasync(int descriptor) { return flush(SYS_fdatasync, descriptor); }
