// Joins the controls to the data. The address ends in the chosen turn's number, so that it can be passed on.

const { run, pictures, scenes, turns } = JSON.parse(byId('data').textContent);

const EARLIER_TURNS = 3;

function turnsBefore(turn) {
  const index = turns.indexOf(turn);
  const earlier = turns.slice(Math.max(0, index - Math.min(turn.turn, EARLIER_TURNS)), index);
  return earlier.filter((other) => other.set === turn.set && other.case === turn.case);
}

let shown, filters;
const list = new TurnList((turn) => {
  shown?.pause();
  byId('turn').hidden = !turn;
  byId('nothing').hidden = Boolean(turn);
  shown = turn && new TurnView(turn, turnsBefore(turn), scenes[turn.scene], pictures);
  if (turn) history.replaceState(null, '', `#${turns.indexOf(turn)}`);
});

const turnsOfSet = () => turns.filter((turn) => turn.set === byId('set').selectedIndex);

function applyFilters(wanted) {
  const all = turnsOfSet();
  const kept = all.filter(filters[byId('filter').value]).filter(matching(byId('search').value));
  replace(byId('count'), `${kept.length.toLocaleString('en')} of ${counted(all.length, 'turn')}`);
  list.show(kept, wanted);
}

function showSet(wanted) {
  document.title = `Ostend: ${byId('set').value}`;
  showSummary(run.sets[byId('set').selectedIndex], turnsOfSet(), run.threshold);
  const chosen = byId('filter').value;
  filters = filtersFor(turnsOfSet());
  replace(byId('filter'), Object.keys(filters).map((name) => html('option', name === chosen ? { selected: '' } : {}, name)));
  applyFilters(wanted);
}

replace(byId('method'), run.method);
replace(byId('set'), run.sets.map(({ name }) => html('option', {}, name)));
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
  if (shown && shown.stage.width !== byId('view').clientWidth) requestAnimationFrame(() => shown?.stage.draw());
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
