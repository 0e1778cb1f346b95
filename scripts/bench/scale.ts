import { classOf, JAVA } from './assignments';
import { dialoguesWith } from './dialogues';
import { built, folderOf, timed } from './workspace';

const TELL_PEAK = `process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

/** How the time of `grade`, and the memory of our own process, grow with the class. */
export function scale(): void {
  const suite = folderOf(dialoguesWith(JAVA.program, 30).transcripts);
  const goldenrun = built('goldenrun', '--import', `data:text/javascript,${TELL_PEAK}`);
  for (const size of [100, 1000]) {
    const args = [
      'grade',
      suite,
      folderOf(classOf(JAVA, size)),
      '--out',
      folderOf(),
      '--jobs',
      '2',
    ];
    const { status, stdout, stderr, seconds } = timed([...goldenrun, ...args]);
    if (status !== 0) throw new Error(stderr);
    const lines = stdout.trim().split('\n');
    const [summary, kibibytes] = [lines[1], lines.at(-1)];
    const megabytes = Math.round((Number(kibibytes) * 1024) / 1e6);
    console.log(`${summary} ${seconds.toFixed(1)} s, ${megabytes} MB at the peak.`);
  }
}
