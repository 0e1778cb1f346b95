import { relative, sep } from 'node:path';

/** Files by their paths, with forward slashes. A path that ends in a slash is a folder. */
export type Files = readonly (readonly [name: string, content: string | Uint8Array])[];

/** Whether a path could lead out of the folder that it is taken from, on any system. */
export function leadsOutside(path: string): boolean {
  return /^[\\/]|^[a-z]:|(^|[\\/])\.\.([\\/]|$)|\0/i.test(path);
}

/** The way from `folder` to `path`, with forward slashes on any system. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}
