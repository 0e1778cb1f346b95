// Makes a run count whole or not at all. Its files are written under .progress/draft, and one rename
// of that folder to .progress/ready is the moment at which it counts. What is left to do after that
// is in a plan, which the next run carries out if this one is killed.
import {
  appendFileSync,
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { saveFile } from '../../support/save-file';
import { errorCode, UsageError } from '../../support/usage-error';
import { digest } from '../cache/digest';
import { PROGRESS } from './progress';

export const EARLIER = 'earlier';
const DRAFT = join(PROGRESS, 'draft');
const READY = join(PROGRESS, 'ready');
const PLAN = 'plan.json';

/** A text too long to hold at once comes in pieces. */
export type Content = Uint8Array | Iterable<string>;

/** Its paths start from the results folder. */
interface Plan {
  /** Such as `earlier/3`. */
  shelf: string;
  moves: string[];
  copies: string[];
  /** Each file to put in place, with the digest of the one that it may replace. */
  writes: { path: string; replaces?: string | undefined }[];
}

export class Draft {
  private readonly plan: Plan;

  constructor(private readonly out: string) {
    this.plan = { shelf: nextShelf(out), moves: [], copies: [], writes: [] };
    rmSync(join(out, DRAFT), { recursive: true, force: true });
    mkdirSync(join(out, DRAFT));
  }

  /** Where this run's moves and copies go. */
  get shelf(): string {
    return join(this.out, this.plan.shelf);
  }

  moveToShelf(path: string): void {
    this.plan.moves.push(path);
  }

  copyToShelf(path: string): void {
    this.plan.copies.push(path);
  }

  /** Returns the digest of the new file, and of the one that will be in its way. */
  write(path: string, content: Content): { now: string; before: string | undefined } {
    const target = join(this.out, path);
    const isMoved = this.plan.moves.some((moved) => `${path}/`.startsWith(`${moved}/`));
    const before = isMoved ? undefined : digestOfFile(target);
    if (content instanceof Uint8Array && digest([content]) === before)
      return { now: before, before };

    if (before) refuseIfOpen(target);
    const staged = stagedFile(this.out, DRAFT, this.plan.writes.length);
    // The instructor may have closed the file to others.
    const mode = before === undefined ? undefined : statSync(target).mode;
    writeFileSync(staged, content instanceof Uint8Array ? content : '', { mode });
    if (!(content instanceof Uint8Array))
      for (const piece of content) appendFileSync(staged, piece);
    this.plan.writes.push({ path, replaces: before });
    return { now: digestOfFile(staged) as string, before };
  }

  commit(): void {
    writeFileSync(join(this.out, DRAFT, PLAN), JSON.stringify(this.plan));
    renameSync(join(this.out, DRAFT), join(this.out, READY));
    carryOutPlan(this.out);
  }
}

/** Puts the files of a run that counts in their places. It can be stopped anywhere, and called again. */
export function carryOutPlan(out: string): void {
  const planFile = join(out, READY, PLAN);
  if (existsSync(planFile)) {
    const { shelf, moves, copies, writes } = JSON.parse(readFileSync(planFile, 'utf8')) as Plan;
    const isDue = (path: string): boolean =>
      existsSync(join(out, path)) && !existsSync(join(out, shelf, path));
    for (const path of moves.filter(isDue)) move(join(out, path), join(out, shelf, path));
    for (const path of copies.filter(isDue))
      saveFile(join(out, shelf, path), readFileSync(join(out, path)));
    writes.forEach(({ path, replaces }, at) =>
      putInPlace(stagedFile(out, READY, at), join(out, path), replaces),
    );
    rmSync(planFile);
  }
  rmSync(join(out, READY), { recursive: true, force: true });
}

function putInPlace(staged: string, target: string, replaces: string | undefined): void {
  if (!existsSync(staged)) return;
  const found = digestOfFile(target);
  // Someone has typed into it since the plan was made.
  if (found !== undefined && found !== replaces) return;
  // A link may lead to a shared drive, where others read the file.
  if ([target, dirname(target)].some(isLink)) saveFile(target, readFileSync(staged));
  else move(staged, target);
}

function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** On Windows, a spreadsheet holds its file so that nobody can replace it. */
function refuseIfOpen(file: string): void {
  try {
    closeSync(openSync(file, 'r+'));
  } catch (error) {
    if (errorCode(error) === 'EBUSY')
      throw new UsageError(`${file} is open in another program. Close it, and run this again.`);
  }
}

function stagedFile(out: string, stage: string, at: number): string {
  return join(out, stage, String(at));
}

function digestOfFile(file: string): string | undefined {
  return statSync(file, { throwIfNoEntry: false }) && digest([readFileSync(file)]);
}

/** The folders under earlier/, from the oldest to the newest. */
export function shelvesIn(out: string): string[] {
  return shelfNumbers(out).map((number) => join(out, EARLIER, String(number)));
}

function nextShelf(out: string): string {
  return join(EARLIER, String((shelfNumbers(out).at(-1) ?? 0) + 1));
}

function shelfNumbers(out: string): number[] {
  const names = existsSync(join(out, EARLIER)) ? readdirSync(join(out, EARLIER)) : [];
  return names
    .filter((name) => /^\d{1,6}$/.test(name))
    .map(Number)
    .sort((a, b) => a - b);
}
