// The dialogue before a turn, and what the robot made of the turn.

const badge = (tone, text) => [html('span', { class: `badge ${tone}` }, text), ' '];
const listed = (parts) => parts.filter(Boolean).map((part, index) => [index && ', ', part]);
const place = (position) => position && `[${position.map((metres) => metres.toFixed(2)).join(', ')}]`;
const toldFiller = ({ role, text, entity }) => `${role}: ${entity ?? `“${text}”`}`;
const toldFrames = (all) => all.map(({ name, elements }) => `${name}(${elements.map(toldFiller).join(', ')})`).join('; ');

function showDialogue(earlier) {
  const line = (who, text) => text && html('p', {}, html('span', { class: 'quiet' }, who), ' ', text);
  replace(byId('dialogue'), earlier.map((turn) => [line('person', turn.text || '(no words)'), line('robot', turn.say)]));
}

function toldLabel(expect, named) {
  return listed([
    STATUS_NAMES[expect.status],
    expect.referent && named(expect.referent),
    expect.destination_object && ['to ', named(expect.destination_object)],
    expect.destination === null ? 'no destination' : expect.destination && `to ${place(expect.destination)}`,
    expect.frames && toldFrames(expect.frames),
  ]);
}

function toldCommand(command, named) {
  const { status, action, confidence, reason } = command;
  const choice = choiceOf(command) !== null && [' ', named(choiceOf(command)), `, ${percent(confidence)}`];
  return html('div', { class: 'command' }, badge(status, STATUS_NAMES[status]), action, choice, html('div', { class: 'quiet' }, reason));
}

function showResponse(turn, named) {
  const { expect, destination, commands } = turn;
  const choice = choiceOf(turn);
  const outcome = commands.length > 1
    ? { commands: commands.map((command) => toldCommand(command, named)) }
    : {
      status: [badge(turn.status, STATUS_NAMES[turn.status]), turn.action],
      reason: turn.reason,
      [acted(turn) ? 'chosen' : 'best guess']: choice !== null && named(choice),
      confidence: choice !== null && percent(turn.confidence),
    };
  const label = expect ? toldLabel(expect, named) : [];
  const facts = {
    ...outcome,
    ignored: turn.ignored.join(' '),
    destination: destination && [destination.relation, ' ', destination.object && named(destination.object), ' ', place(destination.position)],
    meant: label.length && label,
    verdict: expect && badge(verdictOf(turn), verdictOf(turn)),
    'points at': turn.pointAt && named(turn.pointAt),
    frames: toldFrames(turn.frames),
    computed: turn.ms !== null && `in ${plain(turn.ms)} ms`,
  };
  const rows = Object.entries(facts).map(([name, fact]) => fact && [html('dt', { class: 'quiet' }, name), html('dd', {}, fact)]);
  replace(byId('response'), html('p', { class: turn.say ? 'say' : 'say quiet' }, turn.say || 'The robot says nothing.'), html('dl', {}, rows));
}
