// What compilers and build tools print around a run. It comes in blocks, whose single lines could be anyone's.

const HEADING = String.raw`\S+\.(?:c|cc|cpp|h|java):(?:\d+:)* (?:In |warning|note|(?:fatal )?error).*`;
/** gcc quotes the source beside a bar, and javac above a caret. */
const QUOTE = String.raw`(?:\n *\d* \|.*|\n.*\n[ \t~]*\^[ ~]*(?=\n|$))*`;
const TOTAL = String.raw`\d+ (?:warning|error)s?(?: generated\.)?|Note: (?:\S+\.java uses|Recompile with) .*`;
const MAVEN_START = String.raw`--- [\w.-]+:[\d.]+:\w+ .* ---`;
const MAVEN_END = String.raw`-{72}\nBUILD \w+\n-{72}(?:\n(?:Total time:|Finished at:|-{72}).*)*`;
const BLOCK = new RegExp(
  `^(?:${HEADING}${QUOTE}|${TOTAL}|${MAVEN_START}|${MAVEN_END})(?:\\n|$)`,
  'gm',
);

const FAILED_START =
  /\.(?:c|cc|cpp|h|java):[\d:]+ (?:fatal )?error|^Error: Could not find or load main class|^(?:Syntax|Indentation|Tab)Error: |: can't open file |: command not found|is not recognized as /m;

/** A block stays if its first line `isExpected`. */
export function dropBuildLines(paste: string, isExpected: (line: string) => boolean): string {
  return paste.replace(BLOCK, (block) => (isExpected(block.split('\n')[0] ?? '') ? block : ''));
}

export function showsFailedStart(paste: string): boolean {
  return FAILED_START.test(paste);
}
