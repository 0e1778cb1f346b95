// What the sandbox must show for a tool to work: all of its installation, and nothing private.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { toolsNamed } from '../../execute/process/find-tool';
import type { Isolation } from '../../execute/process/isolation';
import { attempt } from '../../support/attempt';
import { pathsIn } from './stamps';

/** What `make install` and its kin put in a folder that also holds other things. */
const USUAL_PART =
  /^(s?bin|lib(32|64|exec)?|include|share|etc|ssl|conf|release|\w+\.cfg|\w+-\w+-linux-gnu)$/;
const SIGNS_OF_HOME = ['.ssh', '.profile', '.bashrc', '.zshrc'];
/** Those of Go, conda and Homebrew. */
const SIGNS_OF_INSTALLATION = ['VERSION', 'conda-meta', 'Cellar'];

/** An installed program, and the files, links and folders that it needs. */
export interface Tool {
  path: string;
  readable: string[];
}

/** Follows a link into the tool's real folder, but no link within it: `clang++` acts as C's `clang` by that name. */
export function findInstalled(link: string, isolation: Isolation): Tool {
  const real = realpathSync(link);
  const way = linksFrom(link, dirname(real));
  const path = way.at(-1) ?? real;
  if (!isolation.isSandbox) return { path, readable: [] };

  const name = basename(link);
  // With env/bin/java linked to env/lib/jvm/bin/java, the libraries of env are needed too.
  const folders = way.map(dirname).filter((folder) => holds(dirname(folder), real));
  const installation = folders.flatMap((folder) =>
    /^(s?bin|libexec)$/.test(basename(folder))
      ? partsOfInstallation(dirname(folder), name, isolation)
      : [...partsOfInstallation(folder, name, isolation), ...usualParts(dirname(folder), name)],
  );
  const interpreter = interpreterOf(real);
  const ofInterpreter = interpreter ? findInstalled(interpreter, isolation).readable : [];
  const readable = [real, ...way, ...namedAfter(name, '/etc'), ...installation, ...ofInterpreter];
  return { path, readable: readable.filter((each) => !leadsToSecret(each, isolation)) };
}

/** All that is in /opt/tiny. Of a folder that is not the tool's alone, only `bin`, `lib` and their kin. */
export function partsOfInstallation(folder: string, name: string, isolation: Isolation): string[] {
  if (!isToolsOwn(folder, name, isolation)) return usualParts(folder, name);
  return pathsIn(folder).filter((path) => existsSync(path));
}

function isToolsOwn(folder: string, name: string, isolation: Isolation): boolean {
  if (isHome(folder) || holdsSecret(folder, isolation)) return false;
  // /opt and ~/Documents hold many things, but ~/.dotnet and ~/miniconda3 do not.
  const parent = dirname(folder);
  if (parent !== '/' && !isHome(parent)) return true;
  return isNamedAfter(name, folder) || hasOneOf(SIGNS_OF_INSTALLATION, folder);
}

function usualParts(folder: string, name: string): string[] {
  if (folder === '/') return [];
  // ~/.local/share holds the data of every application, passwords included.
  const isPersonal = isHome(folder) || basename(folder) === '.local';
  return pathsIn(folder)
    .filter((path) => USUAL_PART.test(basename(path)) && existsSync(path))
    .flatMap((path) =>
      isPersonal && /\/(share|etc|ssl)$/.test(path) ? namedAfter(name, path) : path,
    );
}

/** Under sudo or on a shared machine, it may be another person's. */
function isHome(folder: string): boolean {
  const isOurs = folder === attempt(() => realpathSync(homedir()));
  return isOurs || dirname(folder) === '/home' || hasOneOf(SIGNS_OF_HOME, folder);
}

function holdsSecret(folder: string, { secrets = [] }: Isolation): boolean {
  return secrets.some((secret) => secret === folder || holds(folder, secret));
}

/** The sandbox covers a secret only under its real path. */
function leadsToSecret(path: string, isolation: Isolation): boolean {
  const real = realpathSync(path);
  return real !== path && holdsSecret(real, isolation);
}

/** Each link on the way from `link` to the first file in `folder`, and then that file. */
function linksFrom(link: string, folder: string): string[] {
  const path = join(realpathSync(dirname(link)), basename(link));
  if (dirname(path) === folder || !lstatSync(path).isSymbolicLink()) return [path];
  return [path, ...linksFrom(resolve(dirname(path), readlinkSync(path)), folder)];
}

/** The path of Ruby, for a script that starts with `#!/usr/bin/env ruby`. */
function interpreterOf(file: string): string | undefined {
  const start = Buffer.alloc(256);
  attempt(() => {
    const fd = openSync(file, 'r');
    readSync(fd, start);
    closeSync(fd);
  });
  const name = /^#! *(?:\S+\/env +(?:-S +)?)?([^\s\0]+)/.exec(start.toString())?.[1];
  return name && toolsNamed(name).find((path) => realpathSync(path) !== file);
}

/** Such as /etc/mono for `mono`, and /etc/java-17-openjdk for `javac`. */
function namedAfter(name: string, folder: string): string[] {
  return pathsIn(folder).filter((path) => isNamedAfter(name, path) && existsSync(path));
}

function isNamedAfter(name: string, path: string): boolean {
  const word = /^\.?([a-z]+)/i.exec(basename(path))?.[1];
  return word !== undefined && name.startsWith(word);
}

function hasOneOf(names: readonly string[], folder: string): boolean {
  return names.some((name) => existsSync(join(folder, name)));
}

function holds(folder: string, path: string): boolean {
  return path.startsWith(join(folder, '/'));
}

/** A version manager's shim, such as ~/.rbenv/shims/ruby, needs its home. So it is asked for the real tool. */
export function toolBehindShim(path: string): string {
  const [, named, linked] =
    /(\w+)\/shims\/[^/]+$|(^.*\/(?:mise|rustup))$/.exec(realpathSync(path)) ?? [];
  const manager = named ?? linked;
  const asked = manager && spawnSync(manager, ['which', basename(path)], { encoding: 'utf8' });
  return asked && asked.status === 0 && asked.stdout.startsWith('/') ? asked.stdout.trim() : path;
}
