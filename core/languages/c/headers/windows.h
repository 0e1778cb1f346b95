/* What classroom code takes from windows.h: pauses, colours, the cursor and the code page. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned int DWORD;
typedef struct {
  short X, Y;
} COORD;

#ifdef __cplusplus
extern "C"
#endif
void __goldenrun_sleep(unsigned long milliseconds);

static __inline__ void Sleep(DWORD milliseconds) { __goldenrun_sleep(milliseconds); }

#define Beep(hertz, milliseconds) ((void)0)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleCursorPosition(handle, place) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleTextAttribute(handle, colour) ((void)0)
#define SetConsoleTitle(title) ((void)0)
