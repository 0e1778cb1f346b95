import { heedAnnouncements } from '../execute/process/announcements';
import type { Isolation } from '../execute/process/isolation';
import { ServerPool } from '../execute/process/server-pool';
import type { BuildTools } from './build-tools';
import type { BuiltProgram } from '../execute/built-program';
import type { Source } from '../judge/source';
import { hookEnvironment } from './environment';
import type { Runnable } from './language';
import { openWorkplace, type WorkingCopy, type Workplace } from './workplace';

/** Runs what was built, each case in a folder as the student had it. */
export function builtProgram(
  runnable: Runnable,
  layout: WorkingCopy,
  { isolation, fresh }: Pick<BuildTools, 'isolation' | 'fresh'>,
  source: Source,
): BuiltProgram {
  const { warm, launcher, ...plain } = runnable;
  const about = { source, ...(plain.warnings && { warnings: plain.warnings }) };
  const anew = inWorkplaces(plain, layout, isolation, fresh);
  const forked =
    launcher && isolation.isSandbox ? inWorkplaces(runnable, layout, isolation) : undefined;
  const shortcut = fresh ? undefined : (warm ?? forked);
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

function inWorkplaces(
  runnable: Runnable,
  layout: WorkingCopy,
  isolation: Isolation,
  isFresh = false,
): Pick<BuiltProgram, 'start' | 'close'> {
  const { memoryOverhead, announces } = runnable;
  const workplaces = new ServerPool<Workplace>();

  const start: BuiltProgram['start'] = async (launch, listener) => {
    const { args, files, writes, memoryLimit, mergesStderr } = launch;
    const key = JSON.stringify([
      memoryLimit,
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
