// What came of a turn, and how that compares with its label.

const STATUS_NAMES = { resolved: 'resolved', ambiguous: 'asked', not_found: 'not found', cancelled: 'cancelled', no_reference: 'no reference' };

const acted = (turn) => turn.status === 'resolved';
const hasTarget = (turn) => turn.expect?.referent !== undefined;
const guessedRight = (turn) => turn.guess === turn.expect.referent;

/** Each different status of a turn's commands, in order. */
const statusesOf = (turn) => [...new Set((turn.commands.length > 1 ? turn.commands : [turn]).map(({ status }) => status))];

/** The id that a turn or a command acted on or favoured. What is said not to be there has none. */
const choiceOf = ({ status, guess }) => (status === 'resolved' || status === 'ambiguous' ? guess : null);

/** A right best guess, which is all that `referent` asks for, is no use to someone who is told that nothing fits. */
function verdictOf(turn) {
  if (!turn.expect) return null;
  if (turn.right) return 'right';
  return hasTarget(turn) && guessedRight(turn) && !turn.expect.status && choiceOf(turn) === null ? 'missed' : 'wrong';
}

const failed = (turn) => ['wrong', 'missed'].includes(verdictOf(turn));

/** The objects that are followed through the steps: the part of each, by its id. */
function rolesOf(turn) {
  const [meant, chosen, word] = [turn.expect?.referent, choiceOf(turn), acted(turn) ? 'chosen' : 'guessed'];
  const roles = meant === chosen ? [[meant, `meant and ${word}`]] : [[meant, 'meant'], [chosen, word]];
  return new Map(roles.filter(([id]) => id));
}
