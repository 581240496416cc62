// Joins the controls to the data. The address ends in the chosen turn's number, so that it can be passed on.

const { run, scenes, turns } = JSON.parse(byId('data').textContent);

const FILTERS = {
  'All turns': () => true,
  Failures: failed,
  'Wrong acts': (turn) => failed(turn) && acted(turn),
  Questions: (turn) => statusesOf(turn).includes('ambiguous'),
  'Not found': (turn) => statusesOf(turn).includes('not_found'),
};

const EARLIER_TURNS = 3;

function turnsBefore(turn) {
  const index = turns.indexOf(turn);
  const earlier = turns.slice(Math.max(0, index - Math.min(turn.turn, EARLIER_TURNS)), index);
  return earlier.filter((other) => other.set === turn.set && other.case === turn.case);
}

let shown;
const list = new TurnList((turn) => {
  shown?.pause();
  byId('turn').hidden = !turn;
  byId('nothing').hidden = Boolean(turn);
  shown = turn && new TurnView(turn, turnsBefore(turn), scenes[turn.scene]);
  if (turn) history.replaceState(null, '', `#${turns.indexOf(turn)}`);
});

const turnsOfSet = () => turns.filter((turn) => turn.set === byId('set').selectedIndex);

function applyFilters(wanted) {
  const [all, words] = [turnsOfSet(), byId('search').value.toLowerCase().split(/\s+/)];
  const hasWords = (turn) => words.every((word) => [turn.text, turn.case, turn.reason?.split(':')[0]].join('\n').toLowerCase().includes(word));
  const kept = all.filter(FILTERS[byId('filter').value]).filter(hasWords);
  replace(byId('count'), `${kept.length.toLocaleString('en')} of ${counted(all.length, 'turn')}`);
  list.show(kept, wanted);
}

function showSet(wanted) {
  document.title = `Ostend: ${byId('set').value}`;
  showSummary(turnsOfSet(), run.threshold);
  applyFilters(wanted);
}

replace(byId('method'), run.method);
replace(byId('set'), run.sets.map((name) => html('option', {}, name)));
replace(byId('filter'), Object.keys(FILTERS).map((name) => html('option', {}, name)));
byId('set').onchange = () => showSet();
byId('filter').onchange = byId('search').oninput = () => applyFilters();
document.onkeydown = (event) => {
  const action = {
    ArrowLeft: () => shown?.move(-1),
    ArrowRight: () => shown?.move(1),
    ArrowUp: () => list.move(-1),
    ArrowDown: () => list.move(1),
  }[event.key];
  // A menu is opened with the space bar, so that it need not give up the focus for the arrows to work.
  const isOwn = event.target.matches(/Left|Right/.test(event.key) ? 'input' : '#threshold');
  if (!action || event.altKey || event.metaKey || isOwn) return;
  event.preventDefault();
  action();
};

new ResizeObserver(() => {
  if (shown && shown.width !== byId('view').clientWidth) requestAnimationFrame(() => shown?.redraw());
}).observe(byId('view'));

function followLink() {
  const linked = turns[parseInt(location.hash.slice(1), 10)];
  [byId('set').selectedIndex, byId('filter').selectedIndex, byId('search').value] = [linked?.set ?? 0, 0, ''];
  showSet(linked);
  if (linked) byId('turn').scrollIntoView();
}

history.scrollRestoration = 'manual';
window.onhashchange = followLink;
followLink();
