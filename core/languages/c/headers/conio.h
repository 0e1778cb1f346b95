/* The conio.h of Windows and Turbo C, as it behaves when input comes in lines. */
#pragma once
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
int __goldenrun_getch(void);

static __inline__ int getch(void) { return __goldenrun_getch(); }
static __inline__ int kbhit(void) { return 1; }
static __inline__ void clrscr(void) {}
static __inline__ void gotoxy(int x, int y) { (void)x, (void)y; }
static __inline__ void textcolor(int colour) { (void)colour; }

#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit
#define putch putchar
#define _putch putchar
#define cprintf printf
#define textbackground textcolor
