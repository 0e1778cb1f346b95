import { codeOf, withoutComments } from '../../judge/source-text';
import { attempt } from '../../support/attempt';
import { decodeText, encodingOf } from '../../support/text';
import { wordsOf } from '../code-words';
import type { Reader } from '../language';
import { scriptOfNotebook } from './notebook';
import { SYNTAX, TRAITS } from './traits';

/** As in `# -*- coding: gbk -*-`, on the first or the second line. */
export const CODING_LINE = /^((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)([-\w.]+)/;
/** Python's names for the code pages that the web knows by others. */
const WEB_NAMES: Record<string, string> = {
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
};
const IMPORT = /(^|[;:])[ \t]*(import|from) .*/gm;

const isNotebook = (name: string): boolean => name.endsWith('.ipynb');

export const PYTHON_READER: Reader = {
  name: 'Python',
  traits: TRAITS,
  fileName: /\.(py|ipynb)$/,
  codeIn: (name, bytes) =>
    isNotebook(name) ? scriptOfNotebook(decodeText(bytes)) : decodeScript(bytes),
  adviceOn: (name) =>
    isNotebook(name)
      ? `${name} is damaged, or is no Jupyter notebook in Python. Save it again from Jupyter, or save its code as a .py file.`
      : undefined,
  mayStart: (text) => withoutComments(text, SYNTAX).trim() !== '',
  isAside: (name) => /(^|\/)\.ipynb_checkpoints\//.test(name),
  readsInput: /\binput\(|stdin|readline|__main__/,
  compiledEndings: { pyc: '.py' },
  usedBy(text) {
    const imported = wordsOf(codeOf(text, SYNTAX).match(IMPORT)?.join(' ') ?? '');
    return (stem) => imported.has(stem);
  },
};

/** A script that is not UTF-8 may name its own code page, and Python would heed that. */
function decodeScript(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const named = CODING_LINE.exec(text.replaceAll('\r', ''))?.[2]?.toLowerCase();
  if (!named || encodingOf(bytes) !== 'windows-1252') return text;
  const labels = [WEB_NAMES[named] ?? named, named.replaceAll('_', '-')];
  const decoded = labels.map((label) =>
    attempt(() => new TextDecoder(label, { fatal: true }).decode(bytes)),
  );
  return decoded.find(Boolean) ?? text;
}
