// Checks a Python program: takes it in, shows how far the check is, and then the report.
import { NotASolution, solutionOf, type Solution } from '../../../languages/solution';
import { messageOf, UsageError } from '../../../support/usage-error';
import { visible } from '../../../support/visible';
import { someOf } from '../../../support/words';
import { nameForPastedCode } from '../python-library';
import type { Assignment } from './assignment';
import {
  choiceOfDrop,
  choiceOfFiles,
  HAS_HANDLES,
  pickToFollow,
  type Choice,
} from './chosen-files';
import { button, byId, element, fill, type Child } from './dom';
import { checkPython } from './python/check-python';
import { PythonWorker } from './python/python-worker';
import { reportView, verdictOf } from './report';
import { showStatus, whenEdited, type Mood } from './status';

export class CheckPanel {
  private readonly python: PythonWorker;
  private readonly input = byId<HTMLInputElement>('files');
  private readonly code = byId<HTMLTextAreaElement>('code');
  private choice: Choice | undefined;
  /** The file that the student named as the one that starts the program. */
  private entry: string | undefined;
  private running: AbortController | undefined;

  constructor(private readonly assignment: Assignment) {
    this.python = new PythonWorker(assignment.suite);
  }

  open(): void {
    const { input, code } = this;
    const version = `Python ${this.assignment.suite.pythonVersion}`;
    const state = byId('python-state');
    state.textContent = `${version} is loading. You can choose your files already.`;
    this.python.load().then(
      () => (state.textContent = `${version} runs inside this page.`),
      () => (state.textContent = `${version} did not start in this browser.`),
    );

    input.onchange = () => {
      const files = [...(input.files ?? [])];
      // Or else choosing the same file again would be no change.
      input.value = '';
      if (files.length > 0) this.choose(choiceOfFiles(files));
    };
    const readCode: Choice = async () =>
      new Map([[nameForPastedCode(this.assignment.cases), new TextEncoder().encode(code.value)]]);
    whenEdited(code, () => code.value.trim() !== '' && this.choose(readCode));
    byId('again').onclick = () => this.check(false);
    byId('choose-again').onclick = () => input.click();
    byId('stop').onclick = () => {
      this.stop();
      this.show('plain', 'Stopped', 'Nothing was judged.');
      byId('again').focus();
    };
    this.takeDrops();
  }

  /** Anywhere on the page, since a drop beside the box would leave the page for the file. */
  private takeDrops(): void {
    const hasFiles = (event: DragEvent): boolean =>
      event.dataTransfer?.types.includes('Files') ?? false;
    document.ondragover = (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      byId('drop').classList.add('is-aimed-at');
    };
    document.ondragleave = () => byId('drop').classList.remove('is-aimed-at');
    document.ondrop = async (event) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      byId('drop').classList.remove('is-aimed-at');
      this.choose(await choiceOfDrop(event.dataTransfer));
    };
  }

  private choose(choice: Choice): void {
    this.choice = choice;
    void this.check(true);
    if (document.activeElement !== this.code)
      byId('check-result').scrollIntoView({ block: 'nearest' });
  }

  private stop(): void {
    if (!this.running) return;
    this.running.abort();
    this.running = undefined;
    this.python.abandonRun();
  }

  private async check(isFirstRead: boolean): Promise<void> {
    this.stop();
    const { signal } = (this.running = new AbortController());
    const waiting = this.python.isLoaded
      ? ''
      : 'Python is still loading, which takes a few seconds.';
    this.show('busy', 'Checking…', waiting);
    try {
      const files = await this.choice?.(isFirstRead);
      signal.throwIfAborted();
      if (!files) return this.askAgain(isFirstRead);
      // A solution uses nothing of a Buffer that a Uint8Array lacks.
      await this.checkSolution(solutionOf(files as Solution['files']), signal);
    } catch (error) {
      if (!signal.aborted) this.showProblem(error);
    } finally {
      if (!signal.aborted) this.running = undefined;
    }
  }

  private async checkSolution(given: Solution, signal: AbortSignal): Promise<void> {
    const { assignment, python, entry } = this;
    const names = [...given.sources.keys()];
    if (names.length === 0) return this.refuseFiles([...given.files.keys()]);
    const solution = entry && names.includes(entry) ? { ...given, named: entry } : given;
    const bar = byId<HTMLProgressElement>('progress');
    const onProgress = (done: number, total: number): void => {
      if (!signal.aborted) bar.value = done / total;
    };
    try {
      const checked = await checkPython(solution, { assignment, python, signal, onProgress });
      signal.throwIfAborted();
      const { passed, failed } = checked.report;
      const mood = failed > 0 ? 'bad' : passed > 0 ? 'good' : 'plain';
      const isEntryGiven = assignment.cases.some(({ settings }) => settings.file);
      const time = new Date().toLocaleTimeString();
      const what = visible(someOf(checked.programs, 3)) || 'your files';
      this.show(mood, ...verdictOf(checked), [
        reportView(checked, assignment),
        element('p', 'note', `Checked ${what} at ${time}.`),
        names.length > 1 && !isEntryGiven && this.entryPicker(names),
      ]);
    } catch (error) {
      if (!(error instanceof NotASolution) || signal.aborted) throw error;
      const next = 'Several of your files could.';
      this.show('plain', 'Which file starts your program?', next, this.entryPicker(names));
    }
  }

  private entryPicker(names: readonly string[]): Child {
    const options = names.map((value) => element('option', { value }, visible(value)));
    const unset = element('option', { value: '' }, 'Let the page find it');
    const select = element('select', {}, unset, options);
    select.value = this.entry && names.includes(this.entry) ? this.entry : '';
    select.onchange = () => {
      this.entry = select.value;
      void this.check(false);
    };
    return element('label', 'field', 'File that starts your program ', select);
  }

  private refuseFiles(names: readonly string[]): void {
    const isText = names.some((name) => /\.py\.\w+$/i.test(name));
    const fix = isText
      ? 'Save your code as plain text, under a name that ends in .py.'
      : 'Choose a file that ends in .py or .ipynb. If it is in a zip file, unpack that first.';
    this.show(
      'plain',
      'That is no Python program',
      `You chose ${visible(someOf(names, 3)) || 'an empty folder'}. ${fix}`,
      element(
        'p',
        'notice',
        'For Java, C++ or another language, run your program yourself, and ',
        element('a', { href: '#compare' }, 'paste what it shows'),
        '.',
      ),
    );
  }

  private askAgain(isFirstRead: boolean): void {
    if (isFirstRead)
      return this.show('plain', 'The browser could not read that', 'Choose the files themselves.');
    const follow = async (): Promise<void> => {
      const choice = await pickToFollow();
      if (choice) this.choose(choice);
    };
    this.show(
      'plain',
      'Choose your file again',
      'Your browser lets this page read a changed file only when you choose it again.',
      HAS_HANDLES &&
        element(
          'p',
          'notice',
          'To be asked no more, drag your file onto this page, or ',
          button('let the page follow your file', follow, 'link'),
          '.',
        ),
    );
    byId('again').hidden = true;
    byId('choose-again').hidden = false;
    byId('choose-again').focus();
  }

  private showProblem(error: unknown): void {
    const next =
      error instanceof UsageError
        ? messageOf(error)
        : `This is no fault of your program. Try a recent Chrome, Edge or Firefox, or compare a run below. (${messageOf(error)})`;
    this.show('plain', 'The page could not check that', visible(next));
  }

  private show(mood: Mood, title: string, next: string, body?: Child): void {
    byId('check-result').hidden = false;
    showStatus(byId('check-status'), mood, title, next);
    byId('progress').removeAttribute('value');
    byId('progress').hidden = mood !== 'busy';
    byId('stop').hidden = mood !== 'busy';
    byId('again').hidden = false;
    byId('choose-again').hidden = true;
    fill(byId('check-report'), body);
  }
}
