import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { MARKER } from '../execute/process/guardian';
import type { Access, Command, Environment, Isolation } from '../execute/process/isolation';
import { lazy } from '../support/lazy';
import type { Launch } from '../execute/built-program';

/** What toolchains need. The rest stays out: it may be secret, and some of it slows every start. */
const PASSED_ON =
  /^(PATH|PATHEXT|HOME|USER|USERPROFILE|TMPDIR|TEMP|TMP|TZ|SYSTEM(ROOT|DRIVE)|WINDIR|WINE\w+|COMSPEC|(LOCAL)?APPDATA|JAVA_HOME|CLASSPATH|PYTHON(PATH|USERBASE)|PYENV_(ROOT|VERSION)|VIRTUAL_ENV|(DY)?LD_LIBRARY_PATH|SDKROOT)$/i;

const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

/** The environment of every program that we start, before any isolation. */
export const ordinaryEnvironment = lazy((): Environment => ({
  // So that what `pip install --user` gave is found where HOME is another.
  ...(process.platform === 'linux' && { PYTHONUSERBASE: join(homedir(), '.local') }),
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => PASSED_ON.test(key))),
  LANG: LOCALE,
  LC_ALL: LOCALE,
  // A suite's own command may start Python too, so every program gets these.
  PYTHONUNBUFFERED: '1',
  PYTHONUTF8: '1',
  PYTHONHASHSEED: '0',
  PYTHONDONTWRITEBYTECODE: '1',
  // AddressSanitizer would otherwise refuse to start under stdbuf.
  ASAN_OPTIONS: 'verify_asan_link_order=0',
  ...MARKER,
}));

export function isolate(isolation: Isolation, words: readonly string[], access: Access): Command {
  return isolation.wrap({ words, env: ordinaryEnvironment(), cwd: access.cwd }, access);
}

/** Where a seed's stream starts. Stored goldens depend on it, so it never changes. */
export function streamOf(seed: string): string {
  return String(createHash('sha256').update(seed).digest().readUInt32BE(0));
}

/** What tells our hooks of a case. `GOLDENRUN_SEED` is for the program itself. */
export function hookEnvironment(launch: Launch, isHeeded: boolean): Record<string, string> {
  const { seed, isBulk } = launch;
  return {
    ...(seed !== undefined && { GOLDENRUN_SEED: seed, GOLDENRUN_STREAM: streamOf(seed) }),
    ...(isHeeded && { GOLDENRUN_TURNS: '1' }),
    ...(isBulk && { GOLDENRUN_BULK: '1' }),
  };
}
