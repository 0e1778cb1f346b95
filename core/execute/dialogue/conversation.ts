import type { Typist } from '../../judge/run';
import type { CaseSettings, Feed } from '../../judge/transcript/settings';
import type { Launch } from '../built-program';
import type { EarlyStop } from './early-stop';

/** How a program is started for one case, and what is typed at it. */
export interface Conversation extends Partial<
  Pick<Launch, 'args' | 'seed' | 'files' | 'writes' | 'env'>
> {
  typist: Typist;
  feed: Feed;
  settings: CaseSettings;
  /** How many bytes a right program prints. */
  expectedBytes?: number;
  /** Shared by the cases of one program. Without it, every case gets its full time. */
  earlyStop?: EarlyStop | undefined;
  /** The run may become a golden, which says where each line is read. So no line is typed on a guess. */
  makesGolden?: boolean | undefined;
  onOutput?: ((text: string) => void) | undefined;
}
