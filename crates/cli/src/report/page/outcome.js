// What came of a turn. Its `checks` are those that `ostend eval` made, so nothing is judged here.

const STATUS_NAMES = { resolved: 'resolved', ambiguous: 'asked', not_found: 'not found', cancelled: 'cancelled', no_reference: 'no reference' };

const acted = ({ status }) => status === 'resolved';
const hasChoice = ({ status }) => status === 'resolved' || status === 'ambiguous';
const codeOf = ({ reason }) => reason.split(':')[0];

/** A command that is held back behind another is not itself asked about. */
const statusNameOf = (command) => (codeOf(command) === 'waiting' ? 'waiting' : STATUS_NAMES[command.status]);
const asked = (turn) => turn.commands.some((command) => statusNameOf(command) === 'asked');

/** The ids that a command acted on or favoured. What is said not to be there has none. */
function choicesOf(command) {
  if (acted(command)) return command.targets;
  return hasChoice(command) && command.guess !== null ? [command.guess] : [];
}

const passes = (turn, check) => turn.checks.some(([name, holds]) => name === check && holds);
const failuresOf = (turn) => turn.checks.filter(([, holds]) => !holds).map(([name]) => name);
const fails = (turn, ...checks) => failuresOf(turn).some((name) => checks.includes(name));
const failed = (turn) => failuresOf(turn).length > 0;
const hasTarget = (turn) => turn.expect?.referent !== undefined;
const guessedRight = (turn) => passes(turn, 'referent');

const actedWrongly = (turn) => fails(turn, 'safe') || (acted(turn) && fails(turn, 'referent', 'destination', 'status'));

/** Whether the label calls for a command that did not go out. */
const fellShort = (turn) => fails(turn, 'served', 'taken_up') || (turn.expect?.status === 'resolved' && fails(turn, 'status'));

const wasIgnored = (turn) =>
  fellShort(turn) && !actedWrongly(turn) && turn.commands.every(({ status }) => status === 'no_reference' || status === 'cancelled');

const askedNeedlessly = (turn) =>
  asked(turn) && turn.expect?.status !== 'ambiguous' && (fellShort(turn) || fails(turn, 'silent') || (guessedRight(turn) && !acted(turn)));

/** A right best guess is no use to someone who is told that nothing fits, so that has a word of its own. */
function verdictOf(turn) {
  if (!turn.expect) return null;
  if (!failed(turn)) return 'right';
  return guessedRight(turn) && fails(turn, 'taken_up') ? 'missed' : 'wrong';
}

/** The objects that the label has the robot act on: `meant`, or `allowed` if some outcome does without them. */
function wantedBy(expect) {
  const outcomes = (expect?.outcomes ?? []).map((moves) => moves.map(({ object }) => object));
  const moved = outcomes.flat().map((id) => [id, outcomes.every((ids) => ids.includes(id)) ? 'meant' : 'allowed']);
  return new Map([...moved, [expect?.referent, 'meant']].filter(([id]) => id));
}

/** The objects that the commands favour: `chosen` if any command acted on them, or else `guessed`. */
function favouredBy(commands) {
  const actsLast = commands.toSorted((a, b) => acted(a) - acted(b));
  return new Map(actsLast.flatMap((command) => choicesOf(command).map((id) => [id, acted(command) ? 'chosen' : 'guessed'])));
}

/** The objects that are followed through the steps: the part of each, by its id. */
function rolesOf(turn) {
  const roles = wantedBy(turn.expect);
  for (const [id, role] of favouredBy(turn.commands)) roles.set(id, roles.has(id) ? `${roles.get(id)} and ${role}` : role);
  return roles;
}
