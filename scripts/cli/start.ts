// The installed `goldenrun`. It runs dist/command.js, and keeps what V8 compiled of it, as Python keeps
// a .pyc file. That spares every start about 40 ms of CPU, and a regrade about 60.
import { accessSync, constants, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { attempt } from '../../core/support/attempt';
import { builtFile } from '../paths';

const filename = builtFile('command');
// Each subcommand runs other functions. V8 compares only a source's length, so the name has its date.
const subcommand = process.argv[2]?.match(/^(check|grade|play)$/)?.[0] ?? 'other';
const cache = `${filename}-${statSync(filename).mtimeMs}-${process.version}-${subcommand}.cache`;

// The cache may be missing, or the package read-only.
const cachedData = attempt(() => readFileSync(cache));
const source = `(require, __dirname, __filename, lentImport) => {${readFileSync(filename, 'utf8')}\n}`;
const script = new Script(source, { filename, cachedData });
if (!cachedData || script.cachedDataRejected) process.once('exit', () => attempt(saveCache));
script.runInThisContext()(require, __dirname, filename, (url: string) => import(url));

function saveCache(): void {
  const unfinished = `${filename}-${process.pid}.cache`;
  accessSync(__dirname, constants.W_OK);
  writeFileSync(unfinished, script.createCachedData(), { flush: true });
  renameSync(unfinished, cache);
}
