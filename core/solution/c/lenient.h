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
#else
#include <stdbool.h>
#define nullptr NULL
#endif

#ifndef _WIN32
#define scanf_s scanf
#define sscanf_s sscanf
#define fscanf_s fscanf
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define strcpy_s(to, size, from) strcpy(to, from)
#define strcat_s(to, size, from) strcat(to, from)
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#endif

#define gets(line) goldenrun_gets(line, INT_MAX)
#define gets_s goldenrun_gets
static __inline__ char *goldenrun_gets(char *line, int size) {
  if (!fgets(line, size, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}
