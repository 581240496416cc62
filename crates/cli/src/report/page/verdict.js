// What a turn's label says was meant, and how the answer did in each of its checks.

const badge = (tone, text) => [html('span', { class: `badge ${tone}` }, text), ' '];
const joined = (parts, link = ', ') => parts.filter(Boolean).map((part, index) => [index && link, part]);
const place = (position) => position && `[${position.map((metres) => metres.toFixed(2)).join(', ')}]`;
const toldFiller = ({ role, text, entity }) => `${role}: ${entity ?? `“${text}”`}`;
const toldFrames = (all) => all.map(({ name, elements }) => `${name}(${elements.map(toldFiller).join(', ')})`).join('; ');

/** A row for each fact that is there. */
const factRows = (facts) =>
  Object.entries(facts).map(([name, fact]) => fact && [html('dt', { class: 'quiet' }, name), html('dd', {}, fact)]);

/** What it means to fail each check. */
const FAULTS = {
  heard: () => 'The recording has no utterance for this label.',
  referent: ({ commands }) => `The ${commands.length > 1 ? "first command's " : ''}best guess is not the object that was meant.`,
  taken_up: () => 'The request was neither carried out nor asked about.',
  destination: ({ expect }) =>
    expect.destination === null && !expect.destination_object ? 'It has a destination, and should have none.' : 'The destination is not the one that was meant.',
  status: ({ status, expect }) => `It is “${STATUS_NAMES[status]}”, and should be “${STATUS_NAMES[expect.status]}”.`,
  safe: () => 'The robot was told to do something that the label does not allow.',
  served: () => 'What was meant was not carried out.',
  answered: () => 'The request got no reply either.',
  cancels: ({ expect }) => (expect.cancels ? 'Nothing was cancelled.' : 'It cancelled, and should not have.'),
  silent: ({ expect }) => (expect.silent ? 'The robot spoke, and should not have.' : 'The robot said nothing.'),
  frames: () => 'The frames are not those that were meant.',
};

function toldOutcome(moves, named) {
  const toldMove = ({ object, destination }) => [
    object === null ? 'a command with no object' : named(object),
    destination === null ? ' with no landmark' : destination && [' to ', named(destination)],
  ];
  return moves.length ? joined(moves.map(toldMove), ', then ') : 'move nothing';
}

function toldLabel(expect, named) {
  const demand = (isWanted, yes, no) => isWanted !== undefined && (isWanted ? yes : no);
  return joined([
    STATUS_NAMES[expect.status],
    expect.referent ? named(expect.referent) : expect.referent_position && `the object at ${place(expect.referent_position)}`,
    expect.destination_object && ['to ', named(expect.destination_object)],
    expect.destination === null ? 'no destination' : expect.destination && `to ${place(expect.destination)}`,
    expect.outcomes && expect.outcomes.map((moves, index) => [index && html('b', {}, ' or '), toldOutcome(moves, named)]),
    demand(expect.cancels, 'cancel', 'cancel nothing'),
    demand(expect.silent, 'say nothing', 'say something'),
    expect.frames && toldFrames(expect.frames),
  ], '; ');
}

function showVerdict(turn, named) {
  const passed = turn.checks.filter(([, holds]) => holds).map(([name]) => name);
  const faults = failuresOf(turn).map((name) => html('div', { class: 'fault' }, html('b', {}, name), ' ', FAULTS[name](turn)));
  const rows = turn.expect && factRows({
    verdict: [badge(verdictOf(turn), verdictOf(turn)), passed.length && html('span', { class: 'quiet' }, `passed: ${passed.join(', ')}`)],
    meant: toldLabel(turn.expect, named),
    failed: faults.length && faults,
  });
  replace(byId('verdict'), rows).hidden = !turn.expect;
}
