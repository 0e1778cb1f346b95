import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { strictText } from './exact-bytes';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** The text of a file as editors and Excel save it, without its BOM. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

/** Statistical detectors misread files as short as a test case, so these four are told apart by rule. */
export function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes[0] && bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0) return 'utf-16be';
  return getBOMEncoding(bytes) ?? (strictText(bytes) === undefined ? 'windows-1252' : 'utf-8');
}

/** A file's text as a person would have typed it. */
export function asTyped(bytes: Uint8Array): string {
  return decodeText(bytes).replaceAll('\r\n', '\n');
}

/** Each line with its newline. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
