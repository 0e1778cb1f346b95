import type { SeedUse } from '../../judge/run';
import type { Activity, Listener, Running } from './running';

/**
 * The hooks that we load into a program write to its stdout, so that their news is in order with its
 * output on any system: NUL, "goldenrun", a letter, the bytes of input taken so far, and ";".
 */
const START = '\0goldenrun';
const ANNOUNCEMENT = new RegExp(`${START}([a-z])(\\d{0,18});`, 'g');
const UNFINISHED = new RegExp(`^${START}[a-z]\\d{0,18}$`);
const ACTIVITIES: Record<string, Activity> = { w: 'waiting', r: 'reading', l: 'listening' };
export const SEED_USES: Record<string, SeedUse> = { d: 'drew', s: 'own-seed', b: 'wide-draw' };
const CHOSE_EXIT = 'x';

/**
 * Linux also shows a read that bypasses the hook. Looking is slow, so an announcement gets this long
 * to come: far longer until the program is first seen to read in that way.
 */
const LOOK_AFTER_MS = { atFirst: 80, onceBypassed: 8 };

/** Starts a hooked program, and takes the announcements out of its output. */
export async function heedAnnouncements(
  start: (listener: Listener) => Promise<Running>,
  listener: Listener,
  tellsWhenWaiting: boolean,
): Promise<Running> {
  let held = '';
  let latest: { activity: Activity | undefined; taken: number } | undefined;
  let choseExit = false;
  let typedBytes = 0;
  let typedAt = performance.now();
  let patience = LOOK_AFTER_MS.atFirst;

  function heed(_whole: string, letter: string, taken: string): string {
    choseExit ||= letter === CHOSE_EXIT;
    const seedUse = SEED_USES[letter];
    if (seedUse) listener.drew?.(seedUse);
    else latest = { activity: ACTIVITIES[letter], taken: Number(taken) };
    if (tellsWhenWaiting) listener.changed();
    return '';
  }

  function sift(chunk: Buffer): void {
    if (!held && !chunk.includes(0)) return listener.stdout(chunk);
    const text = (held + chunk.toString('latin1')).replace(ANNOUNCEMENT, heed);
    const tail = text.slice(text.lastIndexOf('\0'));
    held = START.startsWith(tail) || UNFINISHED.test(tail) ? tail : '';
    if (text !== held)
      listener.stdout(Buffer.from(text.slice(0, text.length - held.length), 'latin1'));
  }

  const running = await start({
    stdout: sift,
    stderr: (bytes) => listener.stderr(bytes),
    changed: () => listener.changed(),
    ended(ending) {
      if (held) listener.stdout(Buffer.from(held));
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
      if (told() || performance.now() - typedAt < patience) return told() ?? 'busy';
      const seen = running.look();
      if (!told() && seen !== 'busy') patience = LOOK_AFTER_MS.onceBypassed;
      return told() ?? (seen === 'unclear' ? 'silent' : seen);
    },
  };
}
