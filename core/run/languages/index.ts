import { c } from './c';
import { java } from './java';
import { javascript } from './javascript';
import type { Language } from './language';
import { python } from './python';

export const LANGUAGES: readonly Language[] = [java, c, python, javascript];

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ fileName }) => fileName.test(withPlainExtension(file)));
}

/** Compilers know `Main.java`, but not `Main.JAVA`. */
export function withPlainExtension(file: string): string {
  return file.replace(/\.\w+$/, (extension) => extension.toLowerCase());
}
