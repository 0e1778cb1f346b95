import { existsSync } from 'node:fs';
import { delimiter, isAbsolute } from 'node:path';
import spawn from 'cross-spawn';
import { toolsNamed } from '../../execute/process/find-tool';
import type { BuildTools, HowToGet } from '../build-tools';
import { ordinaryEnvironment } from '../environment';
import { findInstalled, partsOfInstallation, type Tool } from '../machine/installation';
import type { Isolation } from '../../execute/process/isolation';

const WHERE =
  'import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path, sep="\\n")';

const HOW_TO_GET: HowToGet = {
  linux: 'Install Python 3: "sudo apt install python3", or from python.org.',
  darwin: 'Install Python 3 from python.org, or run "xcode-select --install".',
  win32:
    'Install Python 3 from python.org, or run "winget install Python.Python.3.13", and open a new terminal. The "python" that comes with Windows only opens the Store.',
};

interface Python extends Tool {
  /** The folders in which it finds packages. */
  packages: string[];
}

export function findPython(tools: BuildTools): Python {
  return tools.once('python', () => tools.choose('python3', pythons(tools.isolation), HOW_TO_GET));
}

/**
 * Asks each Python where it really is. A version manager's shim is slow, and useless in a sandbox,
 * and the stand-in that opens the Microsoft Store gives no answer.
 */
function* pythons(isolation: Isolation): Generator<Python> {
  const names = process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python'];
  // The Store's own Python is a link of a kind that Node cannot look at, but can start.
  const unseen = process.platform === 'win32' ? ['python'] : [];
  const env = ordinaryEnvironment();
  const added = env.PYTHONPATH?.split(delimiter) ?? [];
  for (const candidate of [...names.flatMap(toolsNamed), ...unseen]) {
    const asked = spawn.sync(candidate, ['-E', '-X', 'utf8', '-c', WHERE], {
      encoding: 'utf8',
      env,
    });
    const [path, prefix, base, ...sites] = asked.status === 0 ? asked.stdout.split(/\r?\n/) : [];
    if (!path || !prefix || !base) continue;
    const packages = [...sites, ...added].filter((path) => isAbsolute(path) && existsSync(path));
    if (!isolation.isSandbox) {
      yield { path, readable: [], packages };
      continue;
    }
    const real = findInstalled(path, isolation);
    // A virtual environment's Python knows its packages only through its link.
    const isVirtual = prefix !== base;
    const readable = [
      ...[prefix, base].flatMap((folder) => partsOfInstallation(folder, 'python', isolation)),
      ...real.readable,
      ...packages,
    ];
    yield { path: isVirtual ? path : real.path, readable, packages };
  }
}
