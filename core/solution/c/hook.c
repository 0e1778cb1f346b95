/* Linked into every C and C++ solution. It makes the announcements of process/announcements.ts. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How often the keyboard has been read, for conio.h. */
int goldenrun_reads;

#if defined(PLAIN)

__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

#elif defined(_WIN32)
#include "windows-hook.h"
#elif defined(__CYGWIN__)
#error Its reads cannot be hooked.
#else
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <unistd.h>

/* The program may have functions named read and write of its own, so these use readv and writev. */
static int report = -1, is_watched;
static long long taken;
static char *stack_top;

static void put(int fd, const char *text, size_t size) {
  struct iovec piece = {(void *)text, size};
  int saved = errno;
  writev(fd, &piece, 1);
  errno = saved;
}

static void announce(char kind) {
  char text[48];
  put(report, text, snprintf(text, sizeof text, "%cgoldenrun%c%lld;", 0, kind, taken));
}

static ssize_t read_announced(int fd, void *buffer, size_t size) {
  struct iovec piece = {buffer, size};
  if (fd != 0 || !is_watched) return readv(fd, &piece, 1);
  announce('w');
  ssize_t got = readv(0, &piece, 1);
  if (got > 0) taken += got;
  goldenrun_reads++;
  return got;
}

static void announce_exit(void) { announce('x'); }

/* A fault just past the stack's limit is an overflow, which the signal alone does not tell. */
static void name_overflow(int signal, siginfo_t *info, void *context) {
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  long long past = (long long)(stack_top - (char *)info->si_addr) - (long long)stack.rlim_cur;
  if (past > -(1 << 20) && past < (1 << 20)) put(2, "Stack overflow\n", 15);
  raise(signal);
}

#if defined(__GLIBC__)
/* cin calls this once it is no longer tied to stdio. */
__attribute__((weak)) ssize_t read(int fd, void *buffer, size_t size) { return read_announced(fd, buffer, size); }

static ssize_t read_keyboard(void *cookie, char *buffer, size_t size) { return read_announced(0, buffer, size); }

static int refuse_seek(void *cookie, off64_t *offset, int whence) {
  errno = ESPIPE;
  return -1;
}

static void hook_stdin(void) {
  cookie_io_functions_t functions = {.read = read_keyboard, .seek = refuse_seek};
  stdin = fopencookie(NULL, "r", functions);
  stdin->_fileno = 0;
}
#elif defined(__APPLE__) || defined(__FreeBSD__)
static int read_keyboard(void *cookie, char *buffer, int size) { return (int)read_announced(0, buffer, size); }

static void hook_stdin(void) { stdin->_read = read_keyboard; }
#else
static void hook_stdin(void) {}
#endif

static void set_up(int argc, char **argv, char **environment) {
  static char spare_stack[1 << 16];
  stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  struct sigaction action = {.sa_sigaction = name_overflow, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  stack_top = (char *)&spare;
  sigaltstack(&spare, NULL);
  sigaction(SIGSEGV, &action, NULL);

  /* At a keyboard a prompt shows without a flush. Through a pipe it does so only when unbuffered. */
  setvbuf(stdout, NULL, _IONBF, 0);
  /* A usage message should not show our temporary folder. */
  char *slash = strrchr(argv[0], '/');
  if (slash > argv[0]) *(argv[0] = slash - 1) = '.';
  report = fcntl(1, F_DUPFD_CLOEXEC, 100);
  atexit(announce_exit);
  for (char **variable = environment; *variable; variable++) {
    if (strncmp(*variable, "GOLDENRUN_TURNS=", 16) != 0 || (*variable)[16] == '0') continue;
    (*variable)[16] = '0';
    is_watched = 1;
    hook_stdin();
  }
}

/* Saves the unused stack below the caller, or puts it back. */
__attribute__((noinline)) static void keep_stack(int restores) {
  static long kept[2048];
  static size_t at;
  volatile long below[2048];
  for (at = 0; at < 2048; at++) {
    if (restores) below[at] = kept[at];
    else kept[at] = below[at];
  }
}

/* A variable that is never set must hold what it would without us, and not what we left behind. */
static void set_up_without_trace(int argc, char **argv, char **environment) {
  keep_stack(0);
  set_up(argc, argv, environment);
  keep_stack(1);
}

#if defined(__GLIBC__)
/* Before the C++ library starts, so that cin takes our stdin. */
__attribute__((section(".preinit_array"), used)) static void (*run_first)(int, char **, char **) = set_up_without_trace;
#else
extern char **environ;
__attribute__((constructor(101))) static void run_first(int argc, char **argv) {
#if defined(__APPLE__)
  set_up_without_trace(argc, argv, environ);
#else
  char name[] = "", *unknown[] = {name};
  set_up_without_trace(1, unknown, environ);
#endif
}
#endif
#endif
