import { existsSync, realpathSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { attempt } from '../../support/attempt';
import { leadsOutside } from '../../support/files';
import { readText } from '../../support/text-file';
import { filesMeantBy, importsOf, isRelative } from './imports';
import { isSupplied } from './supplied';

/**
 * The folder that holds all that a file imports, and those files. For `src/app/main.ts`, it is `src` if the
 * program imports `../menu`, and the project's own folder if it imports a package, or opens files and is checked from there.
 */
export function findProject(file: string): { root: string; files: string[] } {
  const files = new Set([file]);
  let needsProject = false;
  let usesFiles = false;
  // A Set's iterator also visits the files that are added on the way.
  for (const importer of files) {
    for (const specifier of importsOf(readText(importer))) {
      usesFiles ||= /^(node:)?fs\b/.test(specifier);
      if (isRelative(specifier)) {
        const found = filesMeantBy(resolve(dirname(importer), specifier), importer).find(isFile);
        if (found) files.add(resolve(found));
      } else if (!isBuiltin(specifier) && !isSupplied(specifier)) {
        needsProject = true;
      }
    }
  }
  const holdsAll = (folder: string): boolean =>
    [...files].every((each) => !leadsOutside(relative(folder, each)));
  const folders = foldersAbove(file).filter(holdsAll);
  const nearest = folders.find(isProject);
  const project =
    needsProject || (usesFiles && nearest === realpathSync('.')) ? nearest : undefined;
  return { root: project ?? folders[0] ?? dirname(file), files: [...files] };
}

function isFile(path: string): boolean {
  return attempt(() => statSync(path).isFile()) ?? false;
}

function isProject(folder: string): boolean {
  return ['package.json', 'tsconfig.json'].some((name) => existsSync(join(folder, name)));
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}
