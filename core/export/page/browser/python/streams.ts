// The bytes that a program writes, as the text of its run.
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { exactText, strictText } from '../../../../support/exact-bytes';

const UNFINISHED = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

/** Emscripten numbers its errors otherwise than Linux, macOS and Windows do. */
const USUAL_ERRORS: Record<string, string> = {
  '44] No such file': '2] No such file',
  '20] File exists': '17] File exists',
  '31] Is a directory': '21] Is a directory',
  '59] Not a tty': '25] Inappropriate ioctl for device',
  '2] Permission denied': '13] Permission denied',
};
const ERROR_NUMBER = new RegExp(`(?<=\\[Errno )(${Object.keys(USUAL_ERRORS).join('|')})`, 'g');

/** A program that prints the error of a missing file must print what it would on a machine. */
export function withUsualErrors(text: string): string {
  return text.replace(ERROR_NUMBER, (found) => USUAL_ERRORS[found] ?? found);
}

/** Decodes as `exactText` does, also where a character is split between two writes. */
export class OutputStream {
  size = 0;
  private held = '';

  decode(bytes: Uint8Array): string {
    this.size += bytes.length;
    const whole = this.held === '' ? strictText(bytes) : undefined;
    if (whole !== undefined) return whole;
    const all = this.held + latin1toString(bytes);
    this.held = UNFINISHED.exec(all.slice(-3))?.[0] ?? '';
    return exactText(latin1fromString(all.slice(0, all.length - this.held.length)));
  }

  end(): string {
    return exactText(latin1fromString(this.held));
  }
}
