import { existsSync } from 'node:fs';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import { ordinaryEnvironment } from '../../process/environment';
import { canRun, installed, partsOf, toolsNamed, type Tool } from '../../process/find-tool';
import type { Isolation } from '../../process/isolation';
import { missingTool, type HowToGet } from '../build-tools';

const WHERE =
  'import sys; assert sys.version_info[0] == 3; print(sys.executable); print(sys.prefix)';

const HOW_TO_GET: HowToGet = {
  linux: 'Install Python 3: "sudo apt install python3", or from python.org.',
  darwin: 'Install Python 3 from python.org, or run "xcode-select --install".',
  win32:
    'Install Python 3 from python.org, or run "winget install Python.Python.3.13", and open a new terminal. The "python" that comes with Windows only opens the Store.',
};

/**
 * Asks each Python where it really is. A version manager's shim is slow, and useless in a sandbox,
 * and the stand-in that opens the Microsoft Store gives no answer.
 */
export function findPython(isolation: Isolation): Tool {
  const names = process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python'];
  // The Store's own Python is a link of a kind that Node cannot look at, but can start.
  const unseen = process.platform === 'win32' ? ['python'] : [];
  for (const candidate of [...names.flatMap(toolsNamed), ...unseen]) {
    if (!canRun(candidate, isolation.user)) continue;
    const asked = spawn.sync(candidate, ['-I', '-X', 'utf8', '-c', WHERE], {
      encoding: 'utf8',
      env: ordinaryEnvironment(),
    });
    const [path, prefix] = asked.status === 0 ? asked.stdout.split(/\r?\n/) : [];
    if (!path || !prefix) continue;
    if (!isolation.isSandbox && canRun(path, isolation.user)) return { path, readable: [] };
    const real = installed(path);
    // A virtual environment's Python knows its packages only through its link.
    const chosen = existsSync(join(prefix, 'pyvenv.cfg')) ? path : real.path;
    if (canRun(chosen, isolation.user))
      return { path: chosen, readable: [...partsOf(prefix), ...real.readable] };
  }
  throw missingTool('python3', HOW_TO_GET, isolation);
}
