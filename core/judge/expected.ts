import type { Exchange } from './transcript/transcript';

/** What a run should have been. A transcript, a pair and a reference each become one. */
export interface Expected extends Exchange {
  /** The line of the golden on which the dialogue starts. */
  firstLine: number;
  /** It does not say when each line is read, or whether it is. */
  readsUnknown?: boolean | undefined;
  /** It does not say which exit code is right. */
  anyExit?: boolean | undefined;
  /** Its last line may end in a newline, which many editors leave off. */
  anyLastNewline?: boolean | undefined;
  /** Right too: a pair's very bytes, where reading it as text has changed them. */
  asSaved?: Exchange | undefined;
  attached?: { writes: readonly Attachment[] } | undefined;
  /** The strings that it is about, where they are stated. */
  answers?: readonly string[] | undefined;
  /** Under `match: answers`, those of the other cases. */
  rivals?: readonly string[] | undefined;
}

export const ATTACHMENT_KEYS = ['files', 'writes', 'provide'] as const;

/** A file that a suite names. */
export interface Attachment {
  /** Its name in the working folder. */
  name: string;
  /** Where the suite keeps it. */
  path: string;
  bytes: Uint8Array;
}

export type Attachments = Record<(typeof ATTACHMENT_KEYS)[number], readonly Attachment[]>;
