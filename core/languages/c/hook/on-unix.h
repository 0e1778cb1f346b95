/* The part of hook.c for Linux, macOS and the like. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
ssize_t __read(int, void *, size_t), __write(int, const void *, size_t);
#define plain_read __read
#define plain_write __write
#define plain_raise gsignal
#else
#include <pthread.h>
#include <sys/uio.h>
#define plain_read(fd, buffer, size) readv(fd, &(struct iovec){buffer, size}, 1)
#define plain_write(fd, text, size) writev(fd, &(struct iovec){(void *)(text), size}, 1)
#define plain_raise(signal) pthread_kill(pthread_self(), signal)
#endif

static int report_fd = -1;
static char *stack_top;

/* Writes what stdout holds back, if the hook has given it a buffer. */
static void flush_output(void);

static void report(const char *text, size_t size) {
  int saved = errno;
  if (plain_write(report_fd, text, size) < 0) errno = saved;
}

static unsigned seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return (unsigned)now.tv_sec;
}

/* For windows.h. */
void __goldenrun_sleep(unsigned long milliseconds) {
  struct timespec pause = {(time_t)(milliseconds / 1000), (long)(milliseconds % 1000 * 1000000)};
  nanosleep(&pause, NULL);
}

static void announce_exit(void) {
  flush_output();
  announce('x');
}

static void note_crash(int signal, siginfo_t *info, void *context) {
  struct rlimit stack;
  (void)context;
  flush_output();
  getrlimit(RLIMIT_STACK, &stack);
  /* A fault just past the stack's limit is an overflow, which the signal alone does not tell. */
  long long past = (long long)(stack_top - (char *)info->si_addr) - (long long)stack.rlim_cur;
  if (signal == SIGSEGV && past > -(1 << 20) && past < (1 << 20)) plain_write(2, "Stack overflow\n", 15);
  plain_raise(signal);
}

/* A handler of the program's own, or of a sanitizer, stays. */
static void catch_crash(int signal) {
  struct sigaction earlier, ours = {.sa_sigaction = note_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  if (sigaction(signal, NULL, &earlier) == 0 && earlier.sa_handler == SIG_DFL) sigaction(signal, &ours, NULL);
}

#if defined(__GLIBC__) || defined(__APPLE__) || defined(__FreeBSD__)
static ssize_t read_input(void *buffer, size_t size) {
  if (is_watched) flush_output();
  announce_read();
  ssize_t got = plain_read(0, buffer, size);
  if (got > 0) bytes_taken += (unsigned long)got;
  return got;
}

/* As a terminal does, this gives stdin one line at a time, even where all were piped in at once. */
static ssize_t read_line(char *line, size_t size) {
  static char ahead[1 << 13];
  static ssize_t at, end;
  size_t length = 0;
  if (at >= end) {
    at = 0;
    end = read_input(ahead, size < sizeof ahead ? size : sizeof ahead);
    if (end <= 0) return end;
  }
  while (at < end && length < size && (line[length++] = ahead[at++]) != '\n') {}
  lines_taken++;
  return (ssize_t)length;
}
#endif

#ifdef __GLIBC__
#include "on-glibc.h"
#else
static void flush_output(void) {}

#if defined(__APPLE__) || defined(__FreeBSD__)
static int read_keyboard(void *cookie, char *line, int size) { return (void)cookie, (int)read_line(line, (size_t)size); }

static void hook_streams(void) { stdin->_read = read_keyboard; }
#else
static void hook_streams(void) {}
#endif

#if CALLS_SRAND
#include <dlfcn.h>
static void plain_srand(unsigned seed) { ((void (*)(unsigned))dlsym(RTLD_NEXT, "srand"))(seed); }

static int plain_rand(void) {
  static int (*found)(void);
  if (!found) found = (int (*)(void))dlsym(RTLD_NEXT, "rand");
  return found();
}
#endif
#endif

#if CALLS_SRAND
__attribute__((weak)) void srand(unsigned seed) {
  choose_stream(seed);
  plain_srand(seed);
}

__attribute__((weak)) int rand(void) { return is_on_stream ? draw() : plain_rand(); }
#endif

static void set_up(char *name, char **argv, char **environment) {
  static char spare_stack[1 << 16];
  stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  stack_top = (char *)&spare;
  sigaltstack(&spare, NULL);
  catch_crash(SIGSEGV);

  read_settings(environment);
  report_fd = fcntl(1, F_DUPFD_CLOEXEC, 100);
  atexit(announce_exit);
  /* At a keyboard a prompt shows without a flush. Through a pipe it does so only when unbuffered. */
  setvbuf(stdout, NULL, _IONBF, 0);
  hook_streams();

  /* A usage message should show `./name`, and not our temporary folder. */
  for (char *at = name; at && *at; at++)
    if (at[1] == '/') argv[0] = at;
  if (name && argv[0] > name) *argv[0] = '.';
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

/* `int sum;` with no `= 0` often works at home, where the stack happens to hold a zero. Setting up would
   leave other values there, and so fail a program that passes without the hook. */
static void set_up_without_trace(int argc, char **argv, char **environment) {
  keep_stack(0);
  set_up(argc > 0 ? argv[0] : NULL, argv, environment);
  keep_stack(1);
}

#if defined(__GLIBC__)
/* Before the C++ library starts, so that cin and cout take our streams. */
__attribute__((section(".preinit_array"), used)) static void (*run_first)(int, char **, char **) = set_up_without_trace;
#elif defined(__APPLE__)
__attribute__((constructor(101))) static void run_first(int argc, char **argv, char **environment) {
  set_up_without_trace(argc, argv, environment);
}
#else
extern char **environ;
__attribute__((constructor(101))) static void run_first(void) { set_up_without_trace(0, NULL, environ); }
#endif
