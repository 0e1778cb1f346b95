import { c } from './c';
import { java } from './java';
import { javascript } from './javascript';
import type { Language } from './language';
import { python } from './python';

export const LANGUAGES: readonly Language[] = [java, c, python, javascript];

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ fileName }) => fileName.test(file));
}
