// The dialogue before a turn, and what the robot made of the turn.

function showDialogue(earlier) {
  const line = (who, text) => text && html('p', {}, html('span', { class: 'quiet' }, who), ' ', text);
  replace(byId('dialogue'), earlier.map((turn) => [line('person', turn.text || '(no words)'), line('robot', turn.say)]));
}

/** `not_understood` quotes no words where the utterance as a whole gave no command. */
function toldReason(command, { unused }) {
  if (codeOf(command) !== 'not_understood' || command.reason.includes('("')) return command.reason;
  const words = unused.length ? ` No use was found for “${unused.join(' ')}”.` : '';
  return `not_understood: It was taken for a request, but no command could be made of it.${words}`;
}

function toldCommand(command, turn, named) {
  const [choices, { destination }] = [choicesOf(command), command];
  const rows = factRows({
    status: [badge(command.status, statusNameOf(command)), command.action],
    reason: toldReason(command, turn),
    [acted(command) ? 'chosen' : 'best guess']: choices.length && joined(choices.map(named)),
    confidence: choices.length && percent(command.confidence),
    destination: destination && joined([destination.relation, destination.object && named(destination.object), place(destination.position)], ' '),
  });
  return html('dl', { class: 'command' }, rows);
}

function showResponse(turn, named) {
  const rows = factRows({
    answers: turn.question && `“${turn.question.say}”`,
    cancels: turn.withdrawn && counted(turn.withdrawn, 'earlier command'),
    ignored: turn.ignored.join(' '),
    'points at': turn.pointAt && named(turn.pointAt),
    frames: toldFrames(turn.frames),
    computed: turn.ms !== null && `in ${plain(turn.ms)} ms`,
  });
  replace(
    byId('response'),
    html('p', { class: turn.say ? 'say' : 'say quiet' }, turn.say || 'The robot says nothing.'),
    turn.commands.map((command) => toldCommand(command, turn, named)),
    html('dl', {}, rows),
  );
}
