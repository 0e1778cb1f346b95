/* What the C library of Windows adds to the standard headers. It is read after them, by lenient.h. */
#include <stdarg.h>

#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof *(array))
typedef int errno_t;

static __inline__ char *strrev(char *text) {
  char *front = text, *back = text + strlen(text);
  while (back - front > 1) {
    char first = *front;
    *front++ = *--back;
    *back = first;
  }
  return text;
}

static __inline__ char *__goldenrun_map(char *text, int (*change)(int)) {
  char *at;
  for (at = text; *at; at++) *at = (char)change((unsigned char)*at);
  return text;
}
static __inline__ char *strupr(char *text) { return __goldenrun_map(text, toupper); }
static __inline__ char *strlwr(char *text) { return __goldenrun_map(text, tolower); }
static __inline__ char *strset(char *text, int letter) { return (char *)memset(text, letter, strlen(text)); }

/* Only base 10 has a sign: -1 in base 16 is ffffffff. */
static __inline__ char *itoa(int number, char *text, int base) {
  int is_negative = base == 10 && number < 0;
  unsigned rest = is_negative ? 0u - (unsigned)number : (unsigned)number;
  char *at = text;
  do *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (unsigned)base];
  while (rest /= (unsigned)base);
  if (is_negative) *at++ = '-';
  *at = 0;
  return strrev(text);
}

/* A size follows the pointer of each %s, %c and %[, and fscanf must not get it. */
static __inline__ int __goldenrun_scan(FILE *file, const char *text, const char *format, ...) {
  void *to[24] = {0};
  int count = 0;
  const char *at = format;
  va_list rest;
  va_start(rest, format);
  while (count < 24 && (at = strchr(at, '%')) && *++at) {
    int is_stored = *at != '*' && *at != '%';
    at += strspn(at, "*0123456789hljztL");
    if (is_stored) to[count++] = va_arg(rest, void *);
    if (is_stored && *at && strchr("sc[", *at)) (void)va_arg(rest, unsigned);
    if (*at) at++;
  }
  va_end(rest);
#define __GOLDENRUN_6(n) to[n], to[n + 1], to[n + 2], to[n + 3], to[n + 4], to[n + 5]
#define __GOLDENRUN_ALL __GOLDENRUN_6(0), __GOLDENRUN_6(6), __GOLDENRUN_6(12), __GOLDENRUN_6(18)
  return file ? fscanf(file, format, __GOLDENRUN_ALL) : sscanf(text, format, __GOLDENRUN_ALL);
}
#define scanf_s(...) __goldenrun_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) __goldenrun_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) __goldenrun_scan(NULL, text, __VA_ARGS__)

static __inline__ errno_t fopen_s(FILE **file, const char *name, const char *mode) { return !(*file = fopen(name, mode)); }
static __inline__ errno_t strcpy_s(char *to, size_t size, const char *from) { return (size_t)snprintf(to, size, "%s", from) >= size; }
static __inline__ errno_t strcat_s(char *to, size_t size, const char *from) { return strcpy_s(to + strlen(to), size - strlen(to), from); }
static __inline__ errno_t strncpy_s(char *to, size_t size, const char *from, size_t most) {
  return (size_t)snprintf(to, size, "%.*s", (int)most, from) >= size;
}

#ifdef __cplusplus
/* In C++ an array tells its own size. */
template <size_t size> errno_t strcpy_s(char (&to)[size], const char *from) { return strcpy_s(to, size, from); }
template <size_t size> errno_t strcat_s(char (&to)[size], const char *from) { return strcat_s(to, size, from); }
template <size_t size> errno_t strncpy_s(char (&to)[size], const char *from, size_t most) { return strncpy_s(to, size, from, most); }
#endif

#define _itoa itoa
#define _ltoa itoa
#define ltoa itoa
#define _strdup strdup
#define _strlwr strlwr
#define _strrev strrev
#define _strupr strupr
#define _strcmpi strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define stricmp strcasecmp
#define _strnicmp strncasecmp
#define strncmpi strncasecmp
#define strnicmp strncasecmp
#define fprintf_s fprintf
#define printf_s printf
#define sprintf_s snprintf
#define strnlen_s strnlen
#define strtok_s strtok_r
