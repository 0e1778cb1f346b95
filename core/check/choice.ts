/** What the user asked to run. With neither, each golden's own program runs. */
export interface TargetChoice {
  /** A source file or folder, which is built first. */
  solution?: string | undefined;
  /** A command and its arguments, run as they are. */
  command?: readonly string[] | undefined;
  /** Starts a new JVM for every case. */
  fresh?: boolean | undefined;
  /** Whether a case is cut short where the program has hung twice before. It is, unless this is false. */
  stopEarly?: boolean | undefined;
}

export function hasTarget({ solution, command }: TargetChoice): boolean {
  return solution !== undefined || command !== undefined;
}
