// Plays a reference, as at a terminal.
import { startInProcess } from '../../../judge/draws/in-process';
import type { Program } from '../../../runtime/program';
import { visible } from '../../../support/visible';
import type { Assignment } from './assignment';
import { byId, element, fill } from './dom';
import { exactly, typedText } from './exact-text';

export function openPlayPanel({ references }: Assignment): void {
  const log = byId('play-log');
  const input = byId<HTMLInputElement>('play-input');
  const programs = element(
    'select',
    {},
    references.map(({ name }) => element('option', {}, visible(name))),
  );
  const chosen = (): Program => references[programs.selectedIndex] as Program;
  let flags: HTMLSelectElement[] = [];
  let game: ReturnType<typeof startInProcess> | undefined;

  function print(text: string): void {
    const lines = text.split('\n').map((line, index) => [index > 0 && '\n', exactly(line)]);
    log.append(element('span', {}, lines));
  }

  function settle(isWaiting: boolean): void {
    const [complaint = ''] = game?.run.stderr.split('\n') ?? [];
    const ending = `${visible(complaint)} The program has ended.`.trim();
    if (!isWaiting) log.append(element('p', 'aside', ending));
    byId('play-form').hidden = !isWaiting;
    log.scrollTop = log.scrollHeight;
    (isWaiting ? input : byId('play-start')).focus();
  }

  function showOptions(): void {
    const labels = Object.entries(chosen().flags ?? {}).map(([name, { description, choices }]) => {
      const options = choices.map((value) => element('option', { value }, visible(value)));
      const select = element(
        'select',
        { name },
        element('option', { value: '' }, 'not set'),
        options,
      );
      return element('label', 'field', `${visible(description)} `, select);
    });
    flags = labels.flatMap((label) => label.querySelector('select') ?? []);
    fill(
      byId('play-options'),
      references.length > 1 && element('label', 'field', 'Program ', programs),
      labels,
    );
  }

  byId('play-start').onclick = () => {
    const args = flags.flatMap(({ name, value }) => (value ? [`--${name}`, value] : []));
    byId('play-start').textContent = 'Start again';
    log.hidden = false;
    fill(log);
    game = startInProcess(chosen(), { args }, print);
    settle(game.firstQuestion !== undefined);
  };
  byId('play-form').onsubmit = (event) => {
    event.preventDefault();
    const line = input.value;
    input.value = '';
    log.append(typedText(line), '\n');
    settle(game?.answer(`${line}\n`) !== undefined);
  };
  programs.onchange = showOptions;
  showOptions();
}
