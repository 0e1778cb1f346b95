// The sample runs, to read and to copy from.
import type { Case } from '../../../judge/case';
import { isBinary } from '../../../judge/compare/verdict';
import type { Attachment } from '../../../judge/expected';
import { ANY_PATTERN, withoutNewline } from '../../../judge/transcript/transcript';
import { asTyped } from '../../../support/text';
import { visible } from '../../../support/visible';
import { count } from '../../../support/words';
import { terminalLinesOf, type TerminalLine } from '../paste/terminal-lines';
import type { Assignment } from './assignment';
import { button, byId, element, fill, fold, type Child } from './dom';
import { exactly, typedText } from './exact-text';

/** Samples start unfolded until they have this many lines together. */
const UNFOLDED_LINES = 600;
const LINES_AT_ONCE = 400;

export function showSamples(assignment: Assignment): void {
  let lines = 0;
  const rankOf = ({ golden }: Case): number => (golden.meta.source === 'handout' ? 0 : 1);
  const handoutFirst = assignment.cases.toSorted((a, b) => rankOf(a) - rankOf(b));
  const samples = handoutFirst.map((testCase) => {
    const { name, output, inputs } = testCase.golden;
    const title = element('h3', {}, visible(assignment.titleOf(name)));
    const sample = fold(title, () => sampleOf(testCase), lines < UNFOLDED_LINES);
    lines += output.split('\n', LINES_AT_ONCE).length + Math.min(inputs.length, LINES_AT_ONCE);
    return sample;
  });
  fill(byId('sample-list'), samples);

  const spaces = byId<HTMLInputElement>('show-spaces');
  spaces.onchange = () => document.body.classList.toggle('shows-spaces', spaces.checked);
  addEventListener('beforeprint', () => {
    for (const sample of samples) {
      sample.open = true;
      sample.dispatchEvent(new Event('toggle'));
    }
  });
}

function sampleOf(testCase: Case): Child {
  const { golden, settings, dialogue } = testCase;
  const isRandom = dialogue ? dialogue.draws : golden.meta.seed !== undefined;
  const lacksNewline = /[^\n]$/.test(golden.output.slice(-1)) && !golden.anyLastNewline;
  const isPrompt = golden.inputs.at(-1)?.at === golden.output.length;
  return [
    preparationFor(testCase),
    isRandom && note('This run is random, so yours will differ where chance decides.'),
    golden.readsUnknown
      ? [
          golden.inputs.length > 0 && [caption('Input'), terminal(inputOf(testCase))],
          caption('Output'),
          terminal(terminalLinesOf({ output: golden.output, inputs: [] })),
        ]
      : element('div', lacksNewline ? 'lacks-newline' : '', terminal(terminalLinesOf(golden))),
    settings.end === 'waiting'
      ? note('Here the program still waits for input.')
      : lacksNewline && !isPrompt && note('The last line has no newline.'),
    settings.end === 'eof' && note('The input ends after its last line.'),
    Boolean(settings.exit) && note(`The program ends with the exit code ${settings.exit}.`),
    golden.attached.writes.map((file) => fileFold('It writes', file)),
  ];
}

export function inputOf({ golden }: Case): TerminalLine[] {
  return golden.inputs.map(({ text }) => ({ printed: '', typed: withoutNewline(text) }));
}

/** Without it, a student is left at a program that waits for ever. */
export function endOfInputNote({ golden, settings }: Case): Child {
  const keys = 'end the input with Ctrl-D, or on Windows with Ctrl-Z and Enter.';
  if (settings.end === 'eof') return note(`Then ${keys}`);
  return golden.readsUnknown && note(`If it then waits for more, ${keys}`);
}

/** What a program is started with in this case. */
export function preparationFor({ golden }: Case): Child {
  const { args = [] } = golden.meta;
  const words = args.map((word) => (/^[\w./:=+,-]+$/.test(word) ? word : JSON.stringify(word)));
  return [
    args.length > 0 && note('Arguments: ', element('code', {}, visible(words.join(' ')))),
    golden.attached.files.map((file) => fileFold('It can read', file)),
  ];
}

function fileFold(role: string, { name, bytes }: Attachment): Node {
  return fold([`${role} `, element('code', {}, visible(name))], () => {
    const href = URL.createObjectURL(new Blob([bytes.slice()]));
    return [
      !isBinary(bytes) && terminal(terminalLinesOf({ output: asTyped(bytes), inputs: [] })),
      note(element('a', { href, download: name }, `Save ${visible(name)}`)),
    ];
  });
}

/** Lines as a terminal shows them. Tab reaches one Copy button, and the arrow keys reach the others. */
export function terminal(lines: readonly TerminalLine[]): HTMLElement {
  const box = element('div', 'terminal');
  function showFrom(start: number): void {
    const end = start + LINES_AT_ONCE;
    box.append(...lines.slice(start, end).map((line, at) => lineOf(line, start + at + 1)));
    if (end >= lines.length) return;
    const more = button(`Show more (${count(lines.length - end, 'line')} left)`, () => {
      more.remove();
      showFrom(end);
    });
    box.append(more);
  }
  showFrom(0);
  if (lines.length === 0) box.append(element('span', 'aside', 'Nothing'));
  box.querySelector('.copy')?.setAttribute('tabindex', '0');
  box.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const buttons = [...box.querySelectorAll<HTMLElement>('.copy')];
    if (!step) return;
    buttons[buttons.indexOf(event.target as HTMLElement) + step]?.focus();
    event.preventDefault();
  };
  return box;
}

function lineOf({ printed, typed }: TerminalLine, number: number): Node {
  const text = element('span', 'text', exactly(printed), typed !== undefined && typedText(typed));
  // A prompt is copied without its answer, since that is what a program prints.
  const copied = printed.replace(ANY_PATTERN, '') || typed;
  return element('div', 'line', text, copied && copyButton(copied, number));
}

function copyButton(text: string, number: number): Node {
  const copy = element('button', { type: 'button', className: 'copy', tabIndex: -1 });
  copy.ariaLabel = `Copy line ${number}`;
  copy.dataset.label = 'Copy';
  function say(label: string, news: string): void {
    copy.dataset.label = label;
    byId('news').textContent = news;
    setTimeout(() => (copy.dataset.label = 'Copy'), 1500);
  }
  copy.onclick = () =>
    navigator.clipboard.writeText(text).then(
      () => say('Copied', `Line ${number} is copied.`),
      () => say('Not allowed', 'The browser did not allow that. Select the line and copy it.'),
    );
  return copy;
}

function caption(text: string): Node {
  return element('p', 'caption', text);
}

function note(...children: Child[]): Node {
  return element('p', 'note', children);
}
