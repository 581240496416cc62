// The distributions that a turn's reasoning goes through, and the bars that show one.

/** A smaller share shows as 0%. */
const LEAST_SHARE = 0.005;
const NOTHING_FITS = 'No object fits.';

/** Why the confidence differs from the best guess's bar, where it does so enough to puzzle. */
function toldConfidence(command) {
  const [choices, confidence] = [choicesOf(command), percent(command.confidence)];
  const share = new Map(command.p).get(choices[0]) ?? 0;
  if (!choices.length || Math.abs(command.confidence - share) < 0.1) return null;
  if (choices.length > 1) return `The ${choices.length} chosen objects share the probability. The confidence, ${confidence}, is for all of them together.`;
  if (command.confidence < share) {
    return `The confidence, ${confidence}, is lower than the bar, because it also counts doubt about the words, the place and the request itself.`;
  }
  const equals = command.p.filter(([, other]) => other >= 0.9 * share).length;
  return equals > 1
    ? `The words were taken to mean any of the ${equals} that fit equally. The confidence, ${confidence}, is that this one will do.`
    : `The confidence, ${confidence}, is higher than the bar, because it discounts rivals that are less in view, have another name or would do as well.`;
}

/** What a command came to: its distribution, and a note on how to read that. */
function conclusionOf(command) {
  if (command.status === 'not_found') return { p: [], note: command.steps.length ? NOTHING_FITS : 'Nothing was found.' };
  if (!command.p.length) return { p: [], note: command.steps.length ? 'No object was chosen.' : 'No object was looked for.' };
  return { p: command.p, note: hasChoice(command) ? toldConfidence(command) : 'No command went out. These are only what the words may be about.' };
}

function stepState(step) {
  // Shares of next to nothing would look like a choice.
  const shown = step.fit < LEAST_SHARE ? { p: [], note: NOTHING_FITS } : {};
  return { ...step, title: `After “${step.word}”`, ...shown };
}

/** An even distribution, that of a question which the turn answers, and then each command's steps and answer. */
function statesOf({ commands, question }, { objects }) {
  const even = objects.map(({ id }) => [id, 1 / objects.length]);
  const ofCommand = (command, index) => {
    const [word, title] = commands.length > 1 ? [`answer ${index + 1}`, `Command ${index + 1}: ${command.action}`] : ['answer', 'The answer'];
    const answer = { word, title, type: statusNameOf(command), ...conclusionOf(command) };
    return [...command.steps.map(stepState), answer].map((state) => ({ ...state, command }));
  };
  return [
    { word: 'start', type: counted(objects.length, 'object'), title: 'Before the first word', p: even },
    question?.p.length && { word: 'asked', type: counted(question.p.length, 'candidate'), title: `The robot had asked “${question.say}”`, p: question.p },
    ...commands.flatMap(ofCommand),
  ].filter(Boolean);
}

/** The ids whose share is given even when it is nothing. That of another command's object would mislead. */
function followedIn({ command }, turn) {
  if (turn.commands.length > 1) return command ? choicesOf(command) : [];
  return turn.commands[0].p.length ? [...rolesOf(turn).keys()] : [];
}

function showShares(state, followed, roles, named) {
  const MOST_ROWS = 5;
  const row = ([id, share]) =>
    html(
      'div',
      { class: 'share' },
      html('span', {}, roles.has(id) && html('i', { class: 'role' }, `${roles.get(id)}: `), named(id)),
      html('b', {}, percent(share)),
      html('div', { class: 'track' }, html('i', { style: `width: ${percent(share, 1)}` })),
    );
  const likely = state.p.filter(([, share]) => share >= LEAST_SHARE);
  const shown = new Map(likely.slice(0, MOST_ROWS));
  for (const id of followed) shown.set(id, new Map(state.p).get(id) ?? 0);
  const others = likely.filter(([id]) => !shown.has(id)).length;
  replace(byId('step-title'), state.title, 'fit' in state && html('span', { class: 'quiet' }, ` fit ${percent(state.fit)}`));
  replace(
    byId('shares'),
    [...shown].map(row),
    others && html('div', { class: 'quiet' }, `and ${others} more`),
    state.note && html('div', { id: 'note', class: 'quiet' }, state.note),
  );
}
