// Preloaded, makes every folder behave as exFAT does behind FUSE or SMB, except that letter case still counts: no hard
// links, RENAME_NOREPLACE or O_TMPFILE, one mode and owner for all, FAT's forbidden characters, no flushing a folder.
#define _GNU_SOURCE
#include <errno.h>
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

// Each of these stands in for the C library's function of the name in its label.
int stick_open(const char* path, int flags, ...) __asm__("open64");
int stick_mkstemp(char* pattern) __asm__("mkstemp");
int stick_link(void) __asm__("link");
int stick_linkat(void) __asm__("linkat");
int stick_renameat2(void) __asm__("renameat2");
int stick_fchmod(void) __asm__("fchmod");
int stick_fchown(void) __asm__("fchown");
int stick_fsync(int descriptor) __asm__("fsync");
int stick_fdatasync(int descriptor) __asm__("fdatasync");

int stick_open(const char* path, int flags, ...) {
  if ((flags & O_TMPFILE) == O_TMPFILE) return fail(EOPNOTSUPP);
  if ((flags & O_CREAT) != 0 && strpbrk(path, "\"*:<>?|") != NULL) return fail(EINVAL);
  return (int)syscall(SYS_openat, AT_FDCWD, path, flags, 0777);
}

int stick_mkstemp(char* pattern) { return stick_open(pattern, O_CREAT | O_EXCL | O_RDWR); }
int stick_link(void) { return fail(EPERM); }
int stick_linkat(void) { return fail(EPERM); }
int stick_renameat2(void) { return fail(EINVAL); }
int stick_fchmod(void) { return fail(EPERM); }
int stick_fchown(void) { return fail(EPERM); }
int stick_fsync(int descriptor) { return flush(SYS_fsync, descriptor); }
int stick_fdatasync(int descriptor) { return flush(SYS_fdatasync, descriptor); }
