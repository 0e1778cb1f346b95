/* What classroom code takes from Windows's compilers, as it behaves when input comes in lines. */
#ifndef GOLDENRUN_CLASSROOM_H
#define GOLDENRUN_CLASSROOM_H
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif
extern int goldenrun_reads;

/* A key is the first character of a line. A newline that scanf left behind is none. */
static __inline__ int getch(void) {
  int reads = goldenrun_reads, key = getchar(), next;
  if (key == '\n' && reads == goldenrun_reads) key = getchar();
  if (key == '\n' || key == EOF) return '\r';
  if ((next = getchar()) != '\n') ungetc(next, stdin);
  return key;
}

#ifndef _WIN32
static __inline__ void Sleep(unsigned long milliseconds) {
  struct timespec pause;
  pause.tv_sec = milliseconds / 1000;
  pause.tv_nsec = milliseconds % 1000 * 1000000;
  nanosleep(&pause, NULL);
}
#endif
#ifdef __cplusplus
}
#endif

#ifndef _WIN32
#define _getch getch
#define getche getch
#define _getche getch
#define putch putchar
#define _putch putchar
#define cprintf printf
#define kbhit() 1
#define _kbhit() 1
#define clrscr() ((void)0)
#define gotoxy(x, y) ((void)0)
#define textcolor(colour) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define GetStdHandle(which) ((void *)0)
#define SetConsoleTextAttribute(handle, colour) ((void)0)
typedef void *HANDLE;
#endif
#endif
