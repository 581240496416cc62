// What each threshold would cost in questions, and save in wrong acts.

const THRESHOLDS = range(101).map((step) => step / 100);
const MARKED_THRESHOLDS = [0.3, 0.5, 0.7, 0.9];

/** The shares of turns not acted on, and acted on wrongly. */
function costs(turns, acts) {
  const done = turns.filter(acts);
  return [1 - done.length / turns.length, done.filter((turn) => !guessedRight(turn)).length / turns.length];
}

const toldCosts = ([asks, errs]) => `${percent(asks, 1)} not acted on, ${percent(errs, 1)} wrong`;

/** The number of each marked threshold that has room beside its spot on the curve. */
function drawThresholds(spots) {
  let last = [-Infinity, 0];
  return MARKED_THRESHOLDS.map((bar) => {
    const [x, y] = spots[THRESHOLDS.indexOf(bar)];
    if (Math.hypot(x - last[0], y - last[1]) < 24) return null;
    last = [x, y];
    return [svg('circle', { class: 'mark', cx: x, cy: y, r: 2 }), svg('text', { class: 'quiet', x: x + 3, y: y - 4 }, String(bar))];
  });
}

function tradeOff(turns, threshold) {
  const curve = THRESHOLDS.map((bar) => costs(turns, (turn) => hasChoice(turn) && turn.confidence >= bar));
  const run = costs(turns, acted);
  const slider = html('input', { id: 'threshold', type: 'range', min: 0, max: 1, step: 0.01, value: threshold, 'aria-label': 'Threshold' });
  const [reading, cursor] = [html('output', { id: 'reading', for: 'threshold', class: 'quiet' }), svg('path', { class: 'cursor' })];
  // At 1 nearly nothing is acted on, which would squeeze the rest.
  const across = shareAxis('not acted on', roundUp(Math.max(curve[99][0], run[0], 0.05)));
  const up = shareAxis('wrong acts', roundUp(Math.max(curve[0][1], run[1], 0.01)));
  let spots;
  const picture = chart(across, up, (x, y) => {
    spots = curve.map(([asks, errs]) => [x(Math.min(asks, across.max)), y(errs)]);
    slider.oninput = () => {
      const step = Math.round(100 * slider.value);
      cursor.setAttribute('d', `M${x(0)} ${spots[step][1]}H${spots[step][0]}V${y(0)}`);
      replace(reading, `At ${THRESHOLDS[step].toFixed(2)}: ${toldCosts(curve[step])}`);
    };
    const line = svg('polyline', { class: 'curve', points: spots.slice(0, 100).join(' ') });
    return [line, drawThresholds(spots), svg('circle', { class: 'now', cx: x(run[0]), cy: y(run[1]), r: 4 }), cursor];
  });
  picture.onclick = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
    const distances = spots.map((spot) => distance(spot, [x, y]));
    slider.value = THRESHOLDS[distances.indexOf(least(distances))];
    slider.oninput();
  };
  slider.oninput();
  return card('Asking against erring', `○ This run, at ${threshold}: ${toldCosts(run)}`, picture, slider, reading);
}
