import type { Access } from '../process/isolation';
import type { Runnable } from './language';
import { Launcher, SHELL_LAUNCHER } from '../process/linux/launcher';
import { isolated } from '../process/process-group';
import type { Files, Scratch } from '../process/scratch';
import { ServerPool } from '../process/server-pool';
import { startProcess } from '../process/start-process';
import type { Launch, Listener, Running, BuiltProgram } from '../process/running';
import type { BuildTools } from './build-tools';

/** Runs a built solution: each case in a clean folder with a copy of its `data` files. */
export function recipeTarget(
  runnable: Runnable,
  home: Scratch,
  data: Files,
  tools: BuildTools,
): BuiltProgram {
  const { isolation } = tools;
  const { readable, memoryOverhead = 0, launcher = SHELL_LAUNCHER, warm } = runnable;
  const access = (cwd: string, memoryLimit: number): Access => ({
    scratch: home.path,
    cwd,
    readable,
    memoryLimit,
  });
  const launchers = new ServerPool((memoryLimit) =>
    Launcher.start(isolated(isolation, launcher.words, access(home.path, memoryLimit)), launcher),
  );

  const emptyFolders: Scratch[] = [];

  async function startIn(cwd: string, launch: Launch, listener: Listener): Promise<Running> {
    const { args, seed, memoryLimit } = launch;
    const words = [...runnable.command(memoryLimit, cwd), ...args];
    const mostMemory = memoryLimit + memoryOverhead;
    if (!isolation.isSandbox) {
      const command = isolated(isolation, words, access(cwd, memoryLimit));
      return startProcess(
        { ...command, env: { ...command.env, GOLDENRUN_SEED: seed } },
        mostMemory,
        listener,
      );
    }
    const server = await launchers.take(memoryLimit);
    const env = { HOME: cwd, TMPDIR: cwd, ...(seed !== undefined && { GOLDENRUN_SEED: seed }) };
    return after(server.run({ words, cwd, env }, mostMemory, listener), () =>
      launchers.giveBack(server, memoryLimit),
    );
  }

  return {
    ...(runnable.builtIn && { builtIn: runnable.builtIn }),
    async start(launch, listener) {
      if (warm) return warm.start(launch, listener);
      const folder = emptyFolders.pop() ?? home.folder(data);
      // Removing a folder and making the next would add much to a short run.
      return after(await startIn(folder.path, launch, listener), () =>
        data.length === 0 && folder.isAsNew() ? emptyFolders.push(folder) : folder.remove(),
      );
    },
    close() {
      warm?.close?.();
      launchers.close();
      for (const folder of emptyFolders) folder.remove();
      home.remove();
    },
  };
}

function after(running: Running, tidy: () => void): Running {
  return { ...running, finish: () => running.finish().finally(tidy) };
}
