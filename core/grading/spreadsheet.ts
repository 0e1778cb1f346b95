import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readLimited } from '../support/text-file';
import { decodeText, encodingOf, type Encoding } from '../support/text';
import { MIB } from '../support/sizes';
import { messageOf, UsageError } from '../support/usage-error';

const MOST_BYTES = 32 * MIB;

type Cell = {
  value: string;
  quoted: boolean;
};

/** A CSV file as an LMS or Excel saves it, which can be written back the same way. */
export interface Spreadsheet {
  file: string;
  rows: Cell[][];
  delimiter: string;
  /** With these texts, by row, in one column. With `kept`, only those columns are written. */
  save(column: number, texts: ReadonlyMap<number, string>, kept?: readonly number[]): Buffer;
}

/** The first of `separators` in it is its delimiter. A comma with a space after it may be part of a title above the header. */
export function readSpreadsheet(file: string, separators = /[;\t]|,(?! )/): Spreadsheet {
  const bytes = readLimited(file, MOST_BYTES);
  if (/^(PK|\xd0\xcf)/.test(bytes.toString('latin1', 0, 2)))
    throw new UsageError(`${file} is an Excel workbook. Save it as CSV.`);
  const hasBom = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(bytes.toString('latin1', 0, 3));
  const whole = decodeText(bytes);
  // Excel takes a first line of sep=; as the separator's name.
  const [hint = '', named] = /^sep=(.)[,;\t]*\r?\n/.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const delimiter = named ?? separators.exec(text.replace(/"[^"]*"/g, '_'))?.[0] ?? ',';
  const newline = /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';

  let rows: Cell[][];
  try {
    rows = parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      cast: (value, { quoting }): Cell => ({ value, quoted: quoting }),
    }) as unknown as Cell[][];
  } catch (error) {
    throw new UsageError(`${file} is not valid CSV: ${messageOf(error)}. Save it as CSV again.`);
  }
  return {
    file,
    rows,
    delimiter,
    save(column, texts, kept) {
      const edited = rows.map((row, at) => {
        const value = texts.get(at);
        const cell = { quoted: false, ...row[column], value };
        return value === undefined ? row : Object.assign([...row], { [column]: cell });
      });
      const shown = kept ? edited.map((row) => row.filter((_, at) => kept.includes(at))) : edited;
      const body = stringify(shown, {
        delimiter,
        record_delimiter: newline,
        quoted_match: /[\r\n]/,
        eof: /[\r\n]$/.test(text),
        cast: { object: (cell) => ({ ...(cell as Cell), quoted_empty: cell.quoted as boolean }) },
      });
      return encode((hasBom ? '\uFEFF' : '') + hint + body, encodingOf(bytes));
    },
  };
}

function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  if (encoding === 'windows-1252') return Buffer.from(windows1252fromString(text));
  return Buffer.from(text, encoding);
}
