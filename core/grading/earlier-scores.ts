import { existsSync, readFileSync } from 'node:fs';
import { format, parse as parsePath } from 'node:path';
import { parse } from 'csv-parse/sync';
import { saveFile } from '../support/save-file';
import { readText } from '../support/text-file';
import { listed, someOf } from '../support/words';
import { digest } from './cache/digest';
import { labelOf } from './lms/submission';

/** Says what `csv` changes in the grades.csv that it is about to replace, and keeps a copy if students go. */
export function changesIn(file: string, csv: string): string[] {
  if (!existsSync(file)) return [];
  const [before, now] = [scoresIn(readText(file)), scoresIn(csv)];
  const changed = [...before].flatMap(([label, old]) => {
    const score = now.get(label) ?? old;
    return score === old ? [] : `${label} from ${old} to ${score}`;
  });
  const dropped = [...before.keys()].filter((label) => !now.has(label));
  const warnings = listed('Changed in grades.csv', changed);
  if (dropped.length === 0) return warnings;
  return [
    ...warnings,
    `This run drops from grades.csv: ${someOf(dropped, 5)}. The earlier file is kept as ${keepCopy(file)}. To keep everyone, name every download, or use --add.`,
  ];
}

/** Keeps a copy of a file of scores that is no longer what we wrote, which had the digest `written`. */
export function keepIfEdited(file: string, written: string | undefined): string[] {
  if (!written || !existsSync(file) || digest([readFileSync(file)]) === written) return [];
  return [
    `${file} was edited, and is now written anew. Your version is kept as ${keepCopy(file)}. A score that should last goes in overrides.csv.`,
  ];
}

function keepCopy(file: string): string {
  const { dir, name, ext } = parsePath(file);
  const bytes = readFileSync(file);
  for (let number = 1; ; number++) {
    const copy = format({ dir, name: `${name}-earlier${number > 1 ? `-${number}` : ''}`, ext });
    if (!existsSync(copy)) saveFile(copy, bytes);
    if (readFileSync(copy).equals(bytes)) return copy;
  }
}

/** A spreadsheet may have saved it since, and a damaged row is no reason to stop. */
function scoresIn(csv: string): Map<string, string> {
  const rows = parse(csv, {
    delimiter: /[,;\t]/.exec(csv)?.[0] ?? ',',
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
    from: 2,
  });
  const scores = new Map<string, string>();
  for (const [name, id, score] of rows) {
    if (!name) continue;
    let label = labelOf({ name, id });
    while (scores.has(label)) label += ' (again)';
    scores.set(label, score?.replace(',', '.') || 'no score');
  }
  return scores;
}
