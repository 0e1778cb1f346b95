// Takes the lines of a shell or an IDE out of a paste.
import { dropBuildLines } from './build-lines';

const TOOL = String.raw`(?:\S*/)?(?:javac?|python[\d.]*|py|node|gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?|make|mvn|gradle|dotnet|go|cargo|ruby|perl|cd|ls|cat|clear)(?:\.exe)?|\.[\\/]\S+`;

/** The prompt of a shell, which names a user or a folder. A command may follow it. */
const NAMED_PROMPT = [
  /[a-z_][\w.-]*@[\w.-]+: ?[~/][^$#]*[$#](?= |$)/, // bash
  /\[[\w.-]+@[\w.-]+ [^\]]*\][$#](?= |$)/, // bash on Fedora
  /[a-z_][\w.-]*@[\w.-]+ [^%]*? %(?= |$)/, // zsh on macOS
  /^[\w.-]+:[^$:]* [\w.-]+\$(?= |$)/, // bash on macOS
  /^[\w.-]+@[\w.-]+ (?:MINGW|UCRT|MSYS)\d* .*/, // Git Bash
  /^@[\w-]+ ➜ .* \$(?= |$)|^➜ {1,2}\S+/, // Codespaces, Oh My Zsh
  /^(?:~[^\s$]* ?|[\w/-]+\/ |(?:ba)?sh-[\d.]+)\$(?= |$)/, // Replit, CS50, a bare bash
  /PS (?:[A-Z]:\\|\/)[^>]*>/, // PowerShell
  /[A-Z]:\\[^<>:"|?*]*>/, // cmd
  /^┌──\(.*\)-\[|^└─[$#](?= |$)/, // Kali
];
/** A virtual environment puts its name before the prompt. */
const ENVIRONMENT = /^\([\w.-]+\) /;

const FOREIGN = [
  new RegExp(String.raw`^[$%❯] *$|^[$❯] [a-z][\w+-]* \S*[./-]|^[$%>❯#] (?:${TOOL})(?: |$)`),
  /^(?:java|javac|python3?|py|node|gcc|g\+\+|clang\+*) .*\.(?:java|py|js|c|cpp)\b|^\.\/\S+$/,
  /^"[A-Z]:\\[^"]+\.exe"|^[A-Z]:\\[^:]+\.exe(?: |$)/,
  /^\/\S+\/(?:java|python[\d.]*|node) |^\/\S+\/cmake-build-/,
  /^Process (?:finished with exit code|returned|exited (?:after|with)) |^Process exited - /,
  /^\.*Program (?:finished|ended) with exit code|^Press (?:any key|ENTER) to (?:continue|close|exit console)/,
  /\(process \d+\) exited with code|^To automatically close the console/,
  /^<terminated>|^=+ Code (?:Execution|Exited)|^\*\* Process (?:exited|Stopped)/,
  /^\[(?:Running|Done|Finished in|Process completed|Program finished)|^\[INFO\] /,
  /^.{0,6}----jGRASP/,
  /^(?:Connected to|Disconnected from) the target VM|^\[\d+\] ?\+ +Done |\\bin' '[\w.]+'$/,
  /^Saving session\.\.\.|^\.\.\.(?:copying shared|saving|truncating) history|^\.\.\.completed\.$/,
  /^run(?:-single)?:$|^BUILD (?:SUCCESS|FAIL)|^> Task :|^\d+ actionable tasks?:/,
  /^>>> *$|^>>> %(?:Run|cd) |^=+ RESTART: |^Python \d\.\d+\.\d+ \(|^(?:Type|Enter) "help"/,
  /^In \[\d+\]:|^Last login: |^Picked up _?JAVA_/,
  /^Windows PowerShell$|^Microsoft Windows \[|^(?:Copyright )?\([Cc]\).* Microsoft Corporation/,
];

const EXIT_CODE = /(?:exit code|returned|return value|with code)[ =](-?\d+)/;

// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;?]*[a-zA-Z]/g;
/** No shell's line is longer, and the patterns need not cope with one. */
const LONGEST = 5000;

/** What one command printed. */
export interface Stretch {
  lines: string[];
  /** The shell's next prompt stood on its last line, so that line had no newline. */
  endsMidLine: boolean;
  /** If an IDE named it. */
  exitCode?: number | undefined;
}

/** The stretches between the lines of a shell or an IDE. A line that `isExpected` is always the program's. */
export function splitAtForeignLines(
  paste: string,
  isExpected: (line: string) => boolean,
): Stretch[] {
  // A terminal in a web page copies its spaces as U+00A0.
  const plain = paste.replace(COLOUR, '').replaceAll('\u00a0', ' ').replace(/\r\n?/g, '\n');
  const lines = dropBuildLines(plain, isExpected).split('\n');
  const prompt = repeatedPromptIn(lines);
  const stretches: Stretch[] = [];
  let current: string[] = [];
  let user: string | undefined;
  function endStretch(endsMidLine: boolean, foreignLine = ''): void {
    const code = EXIT_CODE.exec(foreignLine)?.[1];
    const exitCode = code === undefined ? undefined : Number(code);
    stretches.push({ lines: withoutBlankEnds(current), endsMidLine, exitCode });
    current = [];
  }

  for (const line of lines) {
    const isCommand = prompt !== undefined && line.startsWith(prompt);
    const start = isCommand ? 0 : foreignStartIn(line.slice(0, LONGEST), user);
    if (start === undefined || (start === 0 && isExpected(line))) {
      current.push(line);
    } else if (start === 0) {
      user = /[\w.-]+@[\w.-]+/.exec(line)?.[0] ?? user;
      // Dev-C++ draws a rule above its last words.
      if (line.startsWith('Process exited after') && current.at(-1)?.startsWith('---'))
        current.pop();
      // zsh marks a last line that has no newline with a %.
      const last = current.at(-1)?.trimEnd() ?? '';
      const isMarked = / %( |$)/.test(line) && /%$/.test(last) && !isExpected(last);
      if (isMarked) current[current.length - 1] = last.slice(0, -1);
      endStretch(isMarked, line);
    } else {
      current.push(line.slice(0, start));
      endStretch(true);
    }
  }
  endStretch(false);
  return stretches.filter(({ lines }) => lines.length > 0);
}

/** Any shell shows its prompt before the command, and again alone at the end. */
function repeatedPromptIn(lines: readonly string[]): string | undefined {
  const [first = '', ...rest] = withoutBlankEnds(lines);
  const last = rest.at(-1)?.trimEnd() ?? '';
  const startsProgram = /\S [a-z]*\S*[./]\w|\bjava /.test(first.slice(last.length - 1));
  return /[$%#>❯]$/.test(last) && first.startsWith(last) && startsProgram ? last : undefined;
}

/** Where the shell's or the IDE's part of a line starts. `user` is the `ada@host` of an earlier prompt. */
function foreignStartIn(line: string, user: string | undefined): number | undefined {
  const bare = line.replace(ENVIRONMENT, '');
  if (FOREIGN.some((pattern) => pattern.test(bare.trimEnd()))) return 0;
  const found = NAMED_PROMPT.map((pattern) => pattern.exec(bare)).find(Boolean);
  if (!found) return undefined;
  // In `Byeada@host:~$`, only the earlier prompt shows where the name starts.
  const at =
    user && found[0].includes(user) && !found[0].startsWith('[') ? bare.indexOf(user) : found.index;
  return at === 0
    ? 0
    : line.slice(0, at + line.length - bare.length).replace(/\([\w.-]+\) $/, '').length;
}

function withoutBlankEnds(lines: readonly string[]): string[] {
  const hasText = (line: string): boolean => line.trim() !== '';
  return lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1);
}
