import type { Dialogue, Io, Program } from '../../core/runtime';
import * as answers from './answers';
import { parseField, parseTournament } from './parse';
import { playTournament, predictField } from './rules';
import * as text from './strings';

export const program: Program = {
  name: 'chess-elo',
  summary: 'A calculator of chess ratings: matches, tournaments and predictions.',
  *run(io) {
    io.println(text.WELCOME_MESSAGE);
    for (;;) {
      const choice = yield* io.askLine(`${text.MAIN_MENU}\n`, answers.MENU_ANSWERS);
      if (choice === '1') io.println(yield* singleMatch(io));
      else if (choice === '2') io.println(yield* tournamentResults(io));
      else if (choice === '3') io.println(yield* fieldPrediction(io));
      else if (choice !== '4') io.println(text.INVALID_INPUT);
      else if (yield* confirmExit(io)) break;
    }
    io.println(text.THANK_YOU);
  },
};

function* singleMatch(io: Io): Dialogue<string> {
  const match = parseTournament(yield* io.askLine(`${text.SINGLE_MATCH}\n`, answers.MATCH_ANSWERS));
  if (match?.matches.length !== 1) return text.INVALID_INPUT;
  return text.MATCH_OUTCOME + playTournament(match).join('-');
}

function* tournamentResults(io: Io): Dialogue<string> {
  const line = yield* io.askLine(`${text.TOURNAMENT_RESULTS}\n`, answers.TOURNAMENT_ANSWERS);
  const tournament = parseTournament(line);
  if (!tournament) return text.INVALID_INPUT;
  return text.TOURNAMENT_OUTCOME + playTournament(tournament).join('-');
}

function* fieldPrediction(io: Io): Dialogue<string> {
  const field = parseField(yield* io.askLine(`${text.FIELD_PREDICTION}\n`, answers.FIELD_ANSWERS));
  if (!field) return text.INVALID_INPUT;
  const predictions = predictField(field).map(
    ({ elo, gain, loss }) => `${elo} (+${gain}/-${loss})`,
  );
  return text.PREDICTION_OUTCOME + predictions.join(' ');
}

function* confirmExit(io: Io): Dialogue<boolean> {
  for (;;) {
    const answer = yield* io.askLine(`${text.CONFIRMATION}\n`, answers.CONFIRMATION_ANSWERS);
    if (/^(yes|y)$/i.test(answer)) return true;
    if (/^(no|n)$/i.test(answer)) return false;
    io.println(text.INVALID_INPUT);
  }
}
