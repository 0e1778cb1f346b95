package goldenrun;

import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/**
 * Stands in for Random and ThreadLocalRandom, and draws from a seed's stream, which docs/references.md
 * defines. In a case with no seed, or once the program seeds it with a constant, it is a plain Random.
 */
public class Seeded extends BeforeJava17 {
  private static final long serialVersionUID = 1;
  private static final long HOUR = 3_600_000;
  private static final Seeded shared = new Seeded();

  private boolean hasOwnSeed;
  /** Random's own constructor calls setSeed too, before this is set. */
  private boolean isConstructed = true;

  public Seeded() {
    hasOwnSeed = false;
  }

  @SuppressWarnings("this-escape")
  public Seeded(long seed) {
    setSeed(seed);
  }

  public static Seeded current() {
    return Start.stream == null ? new Seeded() : shared;
  }

  public static double random() {
    return Start.stream == null ? Math.random() : shared.nextDouble();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, current());
  }

  public static void shuffle(List<?> list, Random random) {
    Collections.shuffle(list, random);
  }

  @Override
  public synchronized void setSeed(long seed) {
    super.setSeed(seed);
    long now = System.currentTimeMillis();
    boolean isSeconds = Math.abs((double) seed * 1000 - now) < HOUR;
    // nanoTime counts from the machine's start, so soon after it 42 would pass for the time.
    boolean isNanoTime = seed > 1e10 && Math.abs((double) seed - System.nanoTime()) < 1e10;
    hasOwnSeed = !isSeconds && !isNanoTime && Math.abs((double) seed - now) >= HOUR;
    if (Start.stream == null) return;
    if (isSeconds) Start.stream.seedInWholeSeconds();
    if (hasOwnSeed && isConstructed) Start.stream.announceOnce('s');
  }

  private boolean isOurs() {
    return !hasOwnSeed && Start.stream != null;
  }

  /** floor(u * n), with no overflow. */
  private static long below(long n) {
    if (Long.compareUnsigned(n, 1L << 32) > 0) Start.stream.announceOnce('b');
    long output = Start.stream.draw();
    return (n >>> 32) * output + ((n & 0xffffffffL) * output >>> 32);
  }

  @Override
  protected int next(int bits) {
    return isOurs() ? (int) below(1L << bits) : super.next(bits);
  }

  @Override
  public double nextDouble() {
    return isOurs() ? Start.stream.draw() / 0x1p32 : super.nextDouble();
  }

  @Override
  public int nextInt(int bound) {
    return isOurs() && bound > 0 ? (int) below(bound) : super.nextInt(bound);
  }

  public int nextInt(int from, int bound) {
    return isOurs() && from < bound ? (int) nextLong(from, bound) : super.nextInt(from, bound);
  }

  public long nextLong(long bound) {
    return isOurs() && bound > 0 ? below(bound) : super.nextLong(bound);
  }

  public long nextLong(long from, long bound) {
    return isOurs() && from < bound ? from + below(bound - from) : super.nextLong(from, bound);
  }

  public double nextDouble(double bound) {
    return isOurs() && bound > 0 ? bound * nextDouble() : super.nextDouble(bound);
  }

  public double nextDouble(double from, double bound) {
    return isOurs() && from < bound ? from + (bound - from) * nextDouble() : super.nextDouble(from, bound);
  }

  @Override
  public IntStream ints(int from, int bound) {
    return ints(Long.MAX_VALUE, from, bound);
  }

  @Override
  public IntStream ints(long count, int from, int bound) {
    if (!isOurs() || count < 0 || from >= bound) return super.ints(count, from, bound);
    return IntStream.generate(() -> nextInt(from, bound)).limit(count);
  }
}

/** Until Java 17 only ThreadLocalRandom has these. From then on, javac prefers those of Random to any with "...". */
class BeforeJava17 extends Random {
  private static final long serialVersionUID = 1;

  int nextInt(int from, int... bound) {
    return ThreadLocalRandom.current().nextInt(from, bound[0]);
  }

  long nextLong(long first, long... bound) {
    return bound.length == 0 ? ThreadLocalRandom.current().nextLong(first) : ThreadLocalRandom.current().nextLong(first, bound[0]);
  }

  double nextDouble(double first, double... bound) {
    return bound.length == 0 ? ThreadLocalRandom.current().nextDouble(first) : ThreadLocalRandom.current().nextDouble(first, bound[0]);
  }
}
