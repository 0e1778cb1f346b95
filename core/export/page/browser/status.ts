// What the two panels that judge have in common.
import { element, fill } from './dom';

export type Mood = 'good' | 'bad' | 'plain' | 'busy';

const PAUSE_MS = 700;

/** `region` is live, so a screen reader says this at once. */
export function showStatus(region: HTMLElement, mood: Mood, title: string, next: string): void {
  region.parentElement?.setAttribute('data-mood', mood);
  fill(region, element('h3', {}, title), next && element('p', {}, next));
}

/** Acts at once after a paste, and after a pause in typing. */
export function whenEdited(field: HTMLTextAreaElement, act: () => unknown): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  field.oninput = (event) => {
    const { inputType = '', data } = event as InputEvent;
    const isKey =
      inputType.startsWith('delete') || inputType === 'insertLineBreak' || data?.length === 1;
    clearTimeout(timer);
    timer = setTimeout(act, isKey ? PAUSE_MS : 0);
  };
}
