package goldenrun;

/** The stream of one case's seed. */
abstract class Draws {
  private int state;
  private String announced = "";
  private int stateAtLastSecond;
  private long takenAtLastSecond = -1;

  /** `start` is as in GOLDENRUN_STREAM. */
  Draws(String start) {
    state = (int) Long.parseLong(start);
  }

  /** Sends goldenrun a letter of process/announcements.ts. */
  abstract void announce(char kind) throws java.io.IOException;

  synchronized void announceOnce(char kind) {
    if (announced.indexOf(kind) >= 0) return;
    announced = announced.concat(String.valueOf(kind));
    try {
      announce(kind);
    } catch (java.io.IOException closedByTheProgram) {
      // The draw is good all the same.
    }
  }

  /** The next output of mulberry32. */
  synchronized long draw() {
    announceOnce('d');
    int mixed = state += 0x6D2B79F5;
    mixed = (mixed ^ mixed >>> 15) * (mixed | 1);
    mixed ^= mixed + (mixed ^ mixed >>> 7) * (mixed | 61);
    return (mixed ^ mixed >>> 14) & 0xffffffffL;
  }

  /** With no line typed since the last such seed, it would be the same second at home. */
  synchronized void seedInWholeSeconds() {
    if (takenAtLastSecond == Start.taken) state = stateAtLastSecond;
    stateAtLastSecond = state;
    takenAtLastSecond = Start.taken;
  }
}
