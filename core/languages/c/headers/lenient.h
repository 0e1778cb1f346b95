/* Read first when a plain build fails: what other compilers and versions give without being asked. */
#include <ctype.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <algorithm>
#include <cmath>
#include <ctime>
#include <limits>
#include <string>
#elif __STDC_VERSION__ > 201710
#include <stdbool.h>
#define nullptr NULL
#endif

#ifndef _WIN32
#include "windows-library.h"
#endif

#define gets(line) __goldenrun_gets(line, INT_MAX)
#define gets_s __goldenrun_gets
static __inline__ char *__goldenrun_gets(char *line, int size) {
  if (!fgets(line, size, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

#ifdef __cplusplus
template <int size> char *gets_s(char (&line)[size]) { return gets_s(line, size); }
#endif
