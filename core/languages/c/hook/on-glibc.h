/* The part of on-unix.h for glibc, whose three streams take no reader or writer of ours, and so are replaced. */
#include <pthread.h>
#include <stdio_ext.h>
#include <sys/syscall.h>

/* Unbuffered, stdout loses nothing in a crash or an endless loop, but each putchar costs a system call.
   After this many, it gets the buffer that it would have had in a pipe. */
#define MOST_UNBUFFERED_WRITES 5000

static FILE *input, *output, *errors;
static char one_byte, all_output[BUFSIZ];

static void flush_output(void) {
  if (output->_IO_buf_base == all_output) fflush(output);
}

static void start_buffering(void) {
  static const int crashes[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
  for (size_t at = 0; at < sizeof crashes / sizeof *crashes; at++) catch_crash(crashes[at]);
  pthread_atfork(flush_output, NULL, NULL);
  at_quick_exit(flush_output);
  /* It still holds the byte that was just written. */
  __fpurge(output);
  setvbuf(output, all_output, __flbf(output) ? _IOLBF : _IOFBF, sizeof all_output);
}

static ssize_t write_stream(void *fd, const char *text, size_t size) {
  static unsigned long writes;
  size_t done = 0;
  /* The two may be merged. */
  if (fd == (void *)2) flush_output();
  for (ssize_t step; done < size && (step = plain_write((int)(intptr_t)fd, text + done, size - done)) > 0;)
    done += (size_t)step;
  /* A program that has called setbuf keeps what it asked for. */
  if (fd == (void *)1 && ++writes == MOST_UNBUFFERED_WRITES && output->_IO_buf_base == &one_byte) start_buffering();
  return (ssize_t)done;
}

static ssize_t read_stream(void *fd, char *line, size_t size) { return (void)fd, read_line(line, size); }

static int seek_stream(void *fd, off64_t *offset, int whence) {
  return (*offset = lseek64((int)(intptr_t)fd, *offset, whence)) < 0 ? -1 : 0;
}

static FILE *in_place_of(FILE *real, const char *mode) {
  cookie_io_functions_t functions = {.read = read_stream, .write = write_stream, .seek = seek_stream};
  FILE *ours = fopencookie((void *)(intptr_t)real->_fileno, mode, functions);
  ours->_fileno = real->_fileno;
  /* With these, wprintf, wcin or freopen turns it into an ordinary stream, where it would fail. */
  ours->_wide_data = real->_wide_data;
  ours->_mode = 0;
  /* As the real one, it takes no lock for each character until there is a second thread. */
  ours->_flags2 = real->_flags2;
  if (*mode == 'w') setvbuf(ours, NULL, _IONBF, 0);
  return ours;
}

static void hook_streams(void) {
  stdin = input = in_place_of(stdin, "r");
  stdout = output = in_place_of(stdout, "w");
  stderr = errors = in_place_of(stderr, "w");
  output->_IO_buf_base = &one_byte;
  output->_IO_buf_end = &one_byte + 1;
}

/* The real streams outlive fclose, and cout still flushes stdout afterwards. Ours would be freed. */
int _IO_fclose(FILE *);
__attribute__((weak)) int fclose(FILE *file) {
  if (file != input && file != output && file != errors) return _IO_fclose(file);
  return freopen("/dev/null", file == input ? "w" : "r", file) ? 0 : EOF;
}

/* cin calls this once it is no longer tied to stdio. */
__attribute__((weak)) ssize_t read(int fd, void *buffer, size_t size) {
  if (fd != 0) return plain_read(fd, buffer, size);
  lines_taken++;
  return read_input(buffer, size);
}

/* These end a program with no flush, but a terminal would have shown its lines. */
__attribute__((weak)) void _exit(int code) {
  flush_output();
  for (;;) syscall(SYS_exit_group, code);
}
__attribute__((weak)) void _Exit(int code) { _exit(code); }

#if CALLS_SRAND
/* The library's `rand` is its `random`, a name that programs like to take. This is the same generator. */
static struct random_data generator;

static void plain_srand(unsigned seed) {
  static int32_t state[64];
  initstate_r(seed, (char *)state, 128, &generator);
  srandom(seed);
}

static int plain_rand(void) {
  int32_t number;
  if (!generator.state) plain_srand(1);
  random_r(&generator, &number);
  return number;
}
#endif
