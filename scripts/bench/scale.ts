import { classOf, JAVA } from './assignments';
import { dialoguesWith } from './dialogues';
import { folderOf, weighed } from './workspace';

/** How the time of `grade`, and the memory of our own process, grow with the class. */
export function measureScale(): void {
  const suite = folderOf(dialoguesWith(JAVA.program, 30).transcripts);
  for (const size of [100, 1000]) {
    const args = [suite, folderOf(classOf(JAVA, size)), '--out', folderOf(), '--jobs', '2'];
    const { status, stdout, stderr, seconds, megabytes } = weighed(['grade', ...args]);
    if (status !== 0) throw new Error(stderr);
    console.log(`${stdout.split('\n')[1]} ${seconds.toFixed(1)} s, ${megabytes} MB at the peak.`);
  }
}
