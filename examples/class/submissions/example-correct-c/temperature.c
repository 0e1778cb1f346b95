#include <stdio.h>

int main(void) {
    int c;
    printf("Celsius? ");
    scanf("%d", &c);
    printf("%d C is %.1f F.\n", c, c * 1.8 + 32);
    printf("Water is %s.\n", c <= 0 ? "ice" : c < 100 ? "liquid" : "steam");
}
