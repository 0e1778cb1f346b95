#include <stdio.h>

int ask_int(const char *prompt) {
  int number = 0;
  printf("%s", prompt);
  return scanf("%d", &number) == 1 ? number : 0;
}
