import type { Activity, Listener, Running } from './running';

/**
 * The hooks that we load into a program write to its stdout, so that their news is in order with its
 * output on any system: NUL, "goldenrun", a letter, the bytes of input taken so far, and ";".
 */
const START = Buffer.from('\0goldenrun');
const LONGEST = START.length + 20;
const ACTIVITIES: Record<string, Activity> = { w: 'waiting', r: 'reading', l: 'listening' };
const [CHOSE_EXIT, DREW] = ['x', 'd'];

/** Linux also shows a read that bypasses the hook. Looking is slow, so an announcement gets this long to come. */
const LOOK_AFTER_MS = 8;

/** Starts a hooked program, and takes the announcements out of its output. */
export async function heedAnnouncements(
  start: (listener: Listener) => Promise<Running>,
  listener: Listener,
  tellsWhenWaiting: boolean,
): Promise<Running> {
  let held: Buffer | undefined;
  let latest: { activity: Activity | undefined; taken: number } | undefined;
  let choseExit = false;
  let typedBytes = 0;
  let typedAt = performance.now();

  function sift(chunk: Buffer): void {
    let rest = held ? Buffer.concat([held, chunk]) : chunk;
    held = undefined;
    for (let at = rest.indexOf(0); at >= 0; at = rest.indexOf(0, at + 1)) {
      const compared = Math.min(START.length, rest.length - at);
      if (START.compare(rest, at, at + compared, 0, compared) !== 0) continue;
      const text = rest.toString('latin1', at + START.length, at + LONGEST);
      const end = text.indexOf(';');
      if (end < 0 && rest.length - at >= LONGEST) continue;
      if (at > 0) listener.stdout(rest.subarray(0, at));
      if (end < 0) return void (held = rest.subarray(at));
      choseExit ||= text[0] === CHOSE_EXIT;
      if (text[0] === DREW) listener.drew?.();
      else latest = { activity: ACTIVITIES[text.charAt(0)], taken: Number(text.slice(1, end)) };
      if (tellsWhenWaiting) listener.changed();
      rest = rest.subarray(at + START.length + end + 1);
      at = -1;
    }
    if (rest.length > 0) listener.stdout(rest);
  }

  const running = await start({
    stdout: sift,
    stderr: (bytes) => listener.stderr(bytes),
    changed: () => listener.changed(),
    ended(ending) {
      if (held) listener.stdout(held);
      const { exitCode } = ending;
      listener.ended(choseExit && exitCode !== undefined ? { exitCode, choseExit } : ending);
    },
  });
  if (!tellsWhenWaiting) return running;

  const told = (): Activity | undefined =>
    latest?.taken === typedBytes ? latest.activity : undefined;
  return {
    ...running,
    tellsWhenWaiting,
    type(text) {
      typedBytes += Buffer.byteLength(text);
      typedAt = performance.now();
      running.type(text);
    },
    look() {
      if (told() || performance.now() - typedAt < LOOK_AFTER_MS) return told() ?? 'busy';
      const seen = running.look();
      return told() ?? (seen === 'unclear' ? 'silent' : seen);
    },
  };
}
