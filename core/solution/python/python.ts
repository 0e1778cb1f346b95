import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ordinaryEnvironment } from '../../process/environment';
import { canRun, foldersOf, toolsNamed } from '../../process/find-tool';
import type { Isolation } from '../../process/isolation';
import type { LauncherKind } from '../../process/linux/launcher';
import { missingTool } from '../build-tools';
import FORK_SERVER from './host.py?raw';
import { BuildError, type Language } from '../language';
import { wordsOf } from '../source-text';

const WHERE =
  'import sys; assert sys.version_info[0] == 3; print(sys.executable, sys.prefix, sep="\\n")';
const CHECK_SYNTAX = `
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`;
/** Our copy is UTF-8, whatever the file says of itself. */
const CODING_LINE = /^((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+/;

export const python: Language = {
  name: 'Python',
  fileName: /\.py$/,
  mayStart: (text) => text.trim() !== '',
  refersTo: (text, stem) =>
    wordsOf(text.match(/^[ \t]*(import|from) .*/gm)?.join(' ') ?? '').has(stem),

  async build({ sources, entry, home, stage }, tools) {
    const { interpreter, readable } = tools.once('python', () => findPython(tools.isolation));
    const folder = stage(
      new Map([...sources].map(([name, text]) => [name, text.replace(CODING_LINE, '$1utf-8')])),
    );
    const check = [interpreter, '-I', '-S', '-c', CHECK_SYNTAX, entry];
    const complaint = await tools.complaintOf(check, {
      scratch: home.path,
      cwd: folder,
      readable,
    });
    if (complaint !== undefined) throw new BuildError(complaint);

    const forkServer: LauncherKind = {
      words: [interpreter, '-c', FORK_SERVER],
      // These JSON values are Python literals too.
      encode: ({ words, cwd, env }) => JSON.stringify([words.slice(1), cwd, env]),
    };
    return {
      command: () => [interpreter, join(folder, entry)],
      readable,
      builtIn: folder,
      ...(!tools.fresh && { launcher: forkServer }),
    };
  },
};

/** Asks each Python where it really is: a version manager's shim is slow, and useless in a sandbox. */
function findPython(isolation: Isolation): { interpreter: string; readable: string[] } {
  for (const candidate of ['python3', 'python'].flatMap(toolsNamed)) {
    if (!canRun(candidate, isolation.user)) continue;
    const asked = spawnSync(candidate, ['-I', '-c', WHERE], {
      encoding: 'utf8',
      env: ordinaryEnvironment(),
    });
    const [interpreter, prefix] = asked.stdout?.split(/\r?\n/) ?? [];
    if (interpreter && prefix && canRun(interpreter, isolation.user)) {
      return {
        interpreter,
        readable: [...foldersOf(interpreter, prefix), ...foldersOf(interpreter)],
      };
    }
  }
  throw missingTool(
    'python3',
    'Install Python 3: "sudo apt install python3", or from python.org.',
    isolation,
  );
}
