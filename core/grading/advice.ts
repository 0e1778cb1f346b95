import { count } from '../support/words';
import type { Grade, Miss } from './grade';

/** The settings that the suite may lack, going by how the class fails. */
export function adviceOn(grades: readonly Grade[]): string[] {
  const failingBy = (setting: Miss['setting']): number =>
    grades.filter(({ marks }) => marks?.some((miss) => miss?.setting === setting)).length;
  const advice: string[] = [];
  const prompting = failingBy('match');
  // One student in a large class has only overlooked the handout.
  if (prompting >= 3 || (prompting > 0 && prompting >= grades.length / 2)) {
    advice.push(
      `${count(prompting, 'student fails', 'students fail')} .in and .out files only by printing prompts or labels beside the right answers. To allow that, put "match": "answers" in goldenrun.json.`,
    );
  }
  const foreign = failingBy('locale');
  if (foreign > 0) {
    advice.push(
      `The numbers of ${count(foreign, 'student')} differ as another locale's do. If the course writes decimal commas, set "locale", such as "de-DE", in goldenrun.json.`,
    );
  }
  return advice;
}
