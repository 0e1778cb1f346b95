// An example solution to ChessElo.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

char line[1000];

char *ask(const char *prompt) {
  printf("%s\n", prompt);
  if (!fgets(line, sizeof line, stdin)) exit(1);
  line[strcspn(line, "\n")] = 0;
  return line;
}

int update(int elo, int opponent, int score) {
  double own = pow(10, elo / 400.0);
  return (int)(elo + 25 * (score - own / (own + pow(10, opponent / 400.0))));
}

void tournament(const char *outcome, char *text) {
  int elo = atoi(strtok(text, "-")), opponents[200], count = 0;
  for (char *match; (match = strtok(NULL, "-"));) {
    int opponent = atoi(match + 1), won = match[0] == 'W';
    opponents[count++] = update(opponent, elo, !won);
    elo = update(elo, opponent, won);
  }
  printf("%s%d", outcome, elo);
  for (int i = 0; i < count; i++) printf("-%d", opponents[i]);
  printf("\n");
}

int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

void predict(int elo, int worst, int best) {
  printf(" %d (+%d/-%d)", elo, update(elo, best, 1) - elo, elo - update(elo, worst, 0));
}

void field(char *text) {
  int all[200], count = 0;
  for (char *elo = strtok(text, "-"); elo; elo = strtok(NULL, "-")) all[count++] = atoi(elo);
  qsort(all, count, sizeof all[0], ascending);
  printf("The Chess Elo Calculator Predicts");
  predict(all[0], all[1], all[count - 1]);
  predict(all[count - 1], all[0], all[count - 2]);
  printf("\n");
}

int wants_exit(void) {
  for (;;) {
    ask("Are You Sure You Want to Exit?");
    if (!strcasecmp(line, "y") || !strcasecmp(line, "yes")) return 1;
    if (!strcasecmp(line, "n") || !strcasecmp(line, "no")) return 0;
    printf("Invalid Input! Try again\n");
  }
}

int main(void) {
  printf("Welcome to the Chess Elo Calculator!\n");
  for (;;) {
    ask("Please Select an Operation\n1 - Single Match\n2 - Tournament Results\n3 - Field Prediction\n4 - Exit");
    if (!strcmp(line, "1"))
      tournament("The Result of the Single Match is ",
                 ask("Please Enter Player 1's Elo followed by a hyphen '-' then the Outcome followed by Player 2's Elo."));
    else if (!strcmp(line, "2"))
      tournament("The Final Tournament Results are ", ask("Please Enter the Tournament String to be Calculated."));
    else if (!strcmp(line, "3"))
      field(ask("Please Enter a String of Elo Ratings."));
    else if (strcmp(line, "4"))
      printf("Invalid Input! Try again\n");
    else if (wants_exit())
      break;
  }
  printf("Thank You For Using the Chess Elo Calculator!\n");
}
