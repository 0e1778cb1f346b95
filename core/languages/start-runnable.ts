import { heedAnnouncements } from '../execute/process/announcements';
import type { Isolation } from '../execute/process/isolation';
import { ServerPool } from '../execute/process/server-pool';
import { lazy } from '../support/lazy';
import type { BuildTools } from './build-tools';
import type { BuiltProgram } from '../execute/built-program';
import type { Source } from '../judge/source';
import { hookEnvironment } from './environment';
import { BuildError, type Runnable } from './language';
import { openWorkplace, type WorkingCopy, type Workplace } from './workplace';

/** Runs what was built, each case in a folder as the student had it. */
export function makeProgram(
  runnable: Runnable,
  layout: WorkingCopy,
  { isolation, fresh }: Pick<BuildTools, 'isolation' | 'fresh'>,
  source: Source,
): BuiltProgram {
  const { warm, launcher, buildPlainly } = runnable;
  const about = { source, ...(runnable.warnings && { warnings: runnable.warnings }) };
  const plain = lazy(() => removeShortcuts(runnable));
  const anew = startInWorkplaces(plain, layout, isolation, fresh);
  const isQuick = buildPlainly || (launcher && isolation.isSandbox);
  const quick = isQuick ? startInWorkplaces(async () => runnable, layout, isolation) : undefined;
  const shortcut = fresh ? undefined : (warm ?? quick);
  return {
    ...about,
    start: (shortcut ?? anew).start,
    ...(shortcut && { withoutShortcut: { ...about, start: anew.start } }),
    close() {
      shortcut?.close?.();
      anew.close?.();
      layout.home.remove();
    },
  };
}

async function removeShortcuts(runnable: Runnable): Promise<Runnable> {
  const rebuilt = await runnable.buildPlainly?.().catch((error: unknown) => {
    // What only the quick build takes is still a program, and keeps what it earns.
    if (!(error instanceof BuildError)) throw error;
  });
  const plain = { ...(rebuilt ?? runnable) };
  delete plain.launcher;
  return plain;
}

function startInWorkplaces(
  getRunnable: () => Promise<Runnable>,
  layout: WorkingCopy,
  isolation: Isolation,
  isFresh = false,
): Pick<BuiltProgram, 'start' | 'close'> {
  const workplaces = new ServerPool<Workplace>();

  const start: BuiltProgram['start'] = async (launch, listener) => {
    const runnable = await getRunnable();
    const { memoryOverhead, announces } = runnable;
    const { args, files, writes, memoryLimit, locale, mergesStderr } = launch;
    const key = JSON.stringify([
      memoryLimit,
      locale,
      mergesStderr,
      files.map(({ name, path }) => [name, path]),
      writes.map(({ name }) => name),
    ]);
    const place = await workplaces.take(key, () =>
      openWorkplace(runnable, layout, launch, isolation),
    );
    const isHeeded = announces && launch.isWatched;
    const request = { args, env: { ...hookEnvironment(launch, isHeeded), ...launch.env } };
    const running = await heedAnnouncements((each) => place.run(request, each), listener, isHeeded);
    return {
      ...running,
      folder: place.folder,
      copyPath: place.copyPath,
      memoryOverhead,
      async finish(hasEnded) {
        await running.finish();
        if (!isFresh && hasEnded && place.folder.isUntouched) workplaces.giveBack(key, place);
        else place.kill();
      },
    };
  };
  return { start, close: () => workplaces.close() };
}
