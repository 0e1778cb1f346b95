/* Linked into every C and C++ solution. It makes the announcements of process/announcements.ts.

   A program may have its own `raise`, `time` or `strncmp`, which would then be called in place of the
   library's. So the hook calls nothing that a beginner might define, and its own names are static,
   weak or reserved.

   The build says what the program's code does: HAS_THREADS, CALLS_SRAND, SEEDS_FROM_CLOCK and
   USES_RAND_MAX are each 0 or 1. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>

/* Each system defines these. */
static void report(const char *text, size_t size);
static unsigned seconds_now(void);

static int is_watched;
static unsigned long bytes_taken, lines_taken;

static void announce(char kind) {
  char text[40] = "\0goldenrun";
  size_t size = 10;
  unsigned long unit = 1;
  text[size++] = kind;
  while (bytes_taken / unit > 9) unit *= 10;
  for (; unit > 0; unit /= 10) text[size++] = (char)('0' + bytes_taken / unit % 10);
  text[size++] = ';';
  report(text, size);
}

/* As one thread or process waits, another may still print the prompt. */
static __inline__ void announce_read(void) {
  if (is_watched) announce(HAS_THREADS ? 'r' : 'w');
}

/* The number in the variable that starts with `name`, or -1. A child process finds it empty. */
static long long take_variable(char **environment, const char *name) {
  for (; *environment; environment++) {
    char *value = *environment, *digit;
    const char *rest = name;
    long long number = 0;
    while (*rest && *value == *rest) value++, rest++;
    if (*rest || !*value) continue;
    for (digit = value; *digit; digit++) number = number * 10 + *digit - '0';
    *value = 0;
    return number;
  }
  return -1;
}

/* For conio.h. A key is the first character of a line. A newline that scanf left behind is none. */
int __goldenrun_getch(void) {
  unsigned long before = lines_taken;
  int key = getchar(), next;
  if (key == '\n' && before == lines_taken) key = getchar();
  if (key == '\n' || key == EOF) return '\r';
  if ((next = getchar()) != '\n') ungetc(next, stdin);
  return key;
}

#include "seeds.h"

static void read_settings(char **environment) {
  is_watched = take_variable(environment, "GOLDENRUN_TURNS=") > 0;
  start_stream(take_variable(environment, "GOLDENRUN_STREAM="));
}

#ifdef _WIN32
#include "on-windows.h"
#else
#include "on-unix.h"
#endif
