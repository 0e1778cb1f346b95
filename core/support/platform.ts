/** Node's name for this system. A browser has none. */
export const PLATFORM: string =
  (globalThis as { process?: { platform: string } }).process?.platform ?? '';
