/* With a seed, `rand` draws from the stream that all languages share, once `srand` is given the time. */
#include <stdint.h>

static int has_stream;
static uint32_t stream;
static unsigned started;

static void start_stream(long long state) {
  has_stream = state >= 0;
  stream = (uint32_t)state;
  /* `time` may be a tick behind. */
  started = seconds_now() - 1;
}

#if CALLS_SRAND
static int is_on_stream;

static void choose_stream(unsigned seed) {
  static int has_own_seed;
  static uint32_t stream_then;
  static unsigned long lines_then = (unsigned long)-1;
  int is_in_seconds = !SEEDS_FROM_CLOCK && seed - started <= seconds_now() - started;
  is_on_stream = has_stream && (SEEDS_FROM_CLOCK || is_in_seconds);
  if (has_stream && !is_on_stream && !has_own_seed) announce('s');
  has_own_seed = !is_on_stream;
  if (!is_in_seconds) return;
  /* At home, `srand(time(0))` gives the same numbers again until a person has taken time to type. */
  if (lines_then == lines_taken) stream = stream_then;
  stream_then = stream;
  lines_then = lines_taken;
}

/* The top 31 bits of mulberry32. */
static int draw(void) {
  static int has_drawn;
  uint32_t mixed = stream += 0x6D2B79F5;
  if (!has_drawn) announce('d');
  has_drawn = 1;
  mixed = (mixed ^ mixed >> 15) * (mixed | 1);
  mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61);
  mixed = (mixed ^ mixed >> 14) >> 1;
  /* Windows's RAND_MAX has 15 bits. There `rand() % 6` needs all 31 to agree with other systems,
     and `rand() / (RAND_MAX + 1.0)` needs the top 15. */
  return (int)(USES_RAND_MAX && RAND_MAX == 0x7FFF ? mixed >> 16 : mixed);
}
#endif
