import type { AnswerKey } from './key/answer-key';
import { keyTo } from './key/keys';
import { isVisible, type Golden } from './golden';
import { groupBy } from '../support/group-by';
import { lazy } from '../support/lazy';

/** The goldens of the same program, whichever of them were asked for. */
export interface Peers {
  all: readonly Golden[];
  /** Those that may bear on this case. Nothing that a student is told depends on a hidden one. */
  known: readonly Golden[];
  /** To their output, or to a file that they write. */
  key(isPiped: boolean, written?: string): AnswerKey;
}

/** A golden's peers are those in its folder, or in the whole suite if it is alone there. */
export function peerFinder(
  asked: readonly Golden[],
  goldensBeside = (golden: Golden): Golden[] =>
    asked.filter((each) => folderOf(each) === folderOf(golden)),
): (golden: Golden) => Peers {
  const found = new Map<string, Record<'visible' | 'hidden', Peers>>();
  const programKey = ({ settings, meta }: Golden): string => `${settings.file}\0${meta.program}`;
  const byProgram = lazy(() => groupBy(asked, programKey));
  return (golden) => {
    const place = `${folderOf(golden)}\0${programKey(golden)}`;
    let peers = found.get(place);
    if (!peers) {
      const beside = goldensBeside(golden).filter(
        (each) => programKey(each) === programKey(golden),
      );
      const whole = byProgram().get(programKey(golden)) ?? [golden];
      const among = (counts: (each: Golden) => boolean): Golden[] =>
        (beside.filter(counts).length > 1 ? beside : whole).filter(counts);
      const all = among(() => true);
      peers = { visible: peersOf(all, among(isVisible)), hidden: peersOf(all, all) };
      found.set(place, peers);
    }
    return isVisible(golden) ? peers.visible : peers.hidden;
  };
}

function folderOf({ id }: Golden): string {
  return id.slice(0, id.lastIndexOf('/') + 1);
}

export function peersOf(all: readonly Golden[], known: readonly Golden[]): Peers {
  const keys = new Map<string, AnswerKey>();
  function key(isPiped: boolean, written?: string): AnswerKey {
    const name = `${isPiped} ${written}`;
    if (!keys.has(name)) keys.set(name, keyTo(known, isPiped, written));
    return keys.get(name) as AnswerKey;
  }
  return { all, known, key };
}
