// The ways to narrow the list of turns.

const KINDS = {
  'All turns': () => true,
  Failures: failed,
  'Wrong acts': actedWrongly,
  'Ignored requests': wasIgnored,
  Questions: asked,
  'Needless questions': askedNeedlessly,
  'Not found': (turn) => turn.commands.some(({ status }) => status === 'not_found'),
};

/** By name: the kinds of turn, and one for each check that some of these turns fail. */
function filtersFor(turns) {
  const checks = [...new Set(turns.flatMap(failuresOf))].sort();
  return { ...KINDS, ...Object.fromEntries(checks.map((check) => [`Failed: ${check}`, (turn) => fails(turn, check)])) };
}

/** The test of whether a turn has every word of a search, in its text or among the names for what came of it. */
function matching(search) {
  const words = search.toLowerCase().split(/\s+/);
  return (turn) => {
    const outcomes = turn.commands.flatMap((command) => [command.status, statusNameOf(command), codeOf(command)]);
    const names = [...outcomes, ...failuresOf(turn), failed(turn) ? verdictOf(turn) : ''];
    // A name counts only from its start, or else "red" would find every failed "answered".
    const [text, starts] = [`${turn.text}\n${turn.case}`.toLowerCase(), ` ${names.join(' ')}`];
    return words.every((word) => text.includes(word) || starts.includes(` ${word}`));
  };
}
