// The figures of a set of turns. The metrics come from `ostend eval` as it printed them.

const card = (title, note, ...content) =>
  html('div', { class: 'card' }, html('h3', {}, title), html('p', { class: 'quiet' }, note), content);

/** An F1 is no share of trials, so it has no `counts` and no interval. */
function figure({ metric, percent: value, counts }) {
  const [low, high] = counts ? wilson(...counts) : [value / 100, value / 100];
  return html(
    'div',
    { class: 'figure', title: counts?.join(' of ') ?? '' },
    html('span', {}, metric),
    html('b', {}, `${value}%`),
    html('span', { class: 'quiet' }, counts && `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}`),
    html(
      'div',
      { class: 'track' },
      html('i', { style: `width: ${percent(low, 1)}` }),
      html('i', { style: `left: ${percent(low, 1)}; width: ${percent(high - low, 1)}` }),
    ),
  );
}

function accuracy({ labelled, figures }) {
  const note = `${counted(labelled, 'labelled turn')}, with 95% intervals`;
  return card('Accuracy', note, html('div', { class: 'figures' }, figures.map(figure)));
}

function calibration(turns) {
  const BINS = 5;
  const binOf = (turn) => Math.min(BINS - 1, Math.floor(turn.confidence * BINS));
  const bins = range(BINS).map((bin) => turns.filter((turn) => binOf(turn) === bin));
  const point = (bin, x, y) => {
    const at = x(bin.reduce((sum, turn) => sum + turn.confidence, 0) / bin.length);
    const right = bin.filter(guessedRight).length;
    const [low, high] = wilson(right, bin.length);
    return [
      svg('line', { class: 'whisker', x1: at, x2: at, y1: y(low), y2: y(high) }),
      svg('circle', { class: 'mark', cx: at, cy: y(right / bin.length), r: 3.5 }, svg('title', {}, `${right} of ${bin.length}`)),
    ];
  };
  const draw = (x, y) => [
    svg('line', { class: 'ideal', x1: x(0), y1: y(0), x2: x(1), y2: y(1) }),
    bins.filter((bin) => bin.length).map((bin) => point(bin, x, y)),
  ];
  const picture = chart(shareAxis('confidence'), shareAxis('right'), draw);
  return card('Calibration', 'On the line, confidence is the chance of being right', picture);
}

function latency(turns) {
  const BINS = 25;
  const times = turns.map((turn) => turn.ms).sort((a, b) => a - b);
  const max = roundUp(Math.max(quantile(times, 0.99), 0.01));
  const counts = Array(BINS).fill(0);
  for (const time of times) counts[Math.min(BINS - 1, Math.floor((time / max) * BINS))] += 1;
  const bar = (count, bin, x, y) => {
    const [from, to] = [bin, bin + 1].map((edge) => x((edge * max) / BINS));
    return svg('rect', { class: 'mark', x: from, width: to - from - 1, y: y(count), height: y(0) - y(count), rx: 1 });
  };
  const picture = chart(
    { title: 'ms of computing; the last bar takes the rest', max, format: plain },
    { title: 'turns', max: roundUp(Math.max(most(counts), 5)), format: plain },
    (x, y) => counts.map((count, bin) => bar(count, bin, x, y)),
  );
  const [median, p95, slowest] = [0.5, 0.95, 1].map((share) => plain(quantile(times, share)));
  return card('Latency', `Median ${median} ms, 95% within ${p95}, slowest ${slowest}`, picture);
}

/** With fewer turns than this, a curve or a histogram says nothing. */
const FEWEST_CHARTED = 10;

function showSummary(set, turns, threshold) {
  const targeted = turns.filter(hasTarget);
  const timed = turns.filter((turn) => turn.ms !== null);
  const cards = [
    set.labelled && accuracy(set),
    targeted.length >= FEWEST_CHARTED && [tradeOff(targeted, threshold), calibration(targeted)],
    timed.length >= FEWEST_CHARTED && latency(timed),
  ];
  replace(byId('summary'), cards).hidden = !cards.some(Boolean);
}
