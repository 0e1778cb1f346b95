/** What toolchains need. The rest stays out: it may be secret, and some of it slows every start. */
const PASSED_ON =
  /^(PATH|PATHEXT|HOME|USER|USERPROFILE|TMPDIR|TEMP|TMP|TZ|SYSTEM(ROOT|DRIVE)|WINDIR|WINE\w+|COMSPEC|(LOCAL)?APPDATA|JAVA_HOME|CLASSPATH|PYTHONPATH|PYENV_(ROOT|VERSION)|VIRTUAL_ENV|(DY)?LD_LIBRARY_PATH|SDKROOT)$/i;

export type Environment = Record<string, string | undefined>;

/** Every child inherits this, so that one that leaves its process group can still be found. */
export const MARKER = { GOLDENRUN_RUN: `${process.pid}-${Math.random().toString(36).slice(2)}` };

const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
const FIXED = {
  LANG: LOCALE,
  LC_ALL: LOCALE,
  PYTHONUNBUFFERED: '1',
  PYTHONUTF8: '1',
  PYTHONHASHSEED: '0',
  PYTHONDONTWRITEBYTECODE: '1',
  ...MARKER,
};

let inherited: Environment | undefined;

/** For the user's own programs. */
export function ordinaryEnvironment(): Environment {
  inherited ??= Object.fromEntries(
    Object.entries(process.env).filter(([key]) => PASSED_ON.test(key)),
  );
  return { ...inherited, ...FIXED };
}

/** For a program that should learn nothing of who runs it. */
export function isolatedEnvironment(home: string): Environment {
  return { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: home, TMPDIR: home, ...FIXED };
}
