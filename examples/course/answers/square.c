#include <ask.h>
#include <stdio.h>

int main(void) {
  int side;
  do side = ask_int("Side? ");
  while (side < 0);
  printf("Area: %d\n", side * side);
}
