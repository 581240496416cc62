// Axes, and the statistics that go on them.

/** Wilson's 95% interval for `part` successes in `whole` trials. */
function wilson(part, whole) {
  const z = 1.96;
  const centre = (part + z ** 2 / 2) / (whole + z ** 2);
  const half = (z * Math.sqrt((part * (whole - part)) / whole + z ** 2 / 4)) / (whole + z ** 2);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

const quantile = (sorted, share) => sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];

/** A chart whose axes run from zero to `max`. `draw` gets the functions from values to pixels. */
function chart(across, up, draw) {
  const [left, right, top, bottom] = [46, 282, 8, 122];
  const x = (value) => left + ((right - left) * value) / across.max;
  const y = (value) => bottom - ((bottom - top) * value) / up.max;
  const note = (text, attributes) => svg('text', { class: 'quiet', 'text-anchor': 'middle', ...attributes }, text);
  const ticks = [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => [
    svg('line', { class: 'rule', x1: left, x2: right, y1: y(share * up.max), y2: y(share * up.max) }),
    note(up.format(share * up.max), { x: left - 4, y: y(share * up.max) + 3, 'text-anchor': 'end' }),
    note(across.format(share * across.max), { x: x(share * across.max), y: bottom + 13 }),
  ]);
  return svg(
    'svg',
    { class: 'chart', viewBox: '0 0 300 152', role: 'img', 'aria-label': `${up.title} against ${across.title}` },
    ticks,
    note(across.title, { x: (left + right) / 2, y: 149 }),
    note(up.title, { transform: `translate(9 ${(top + bottom) / 2}) rotate(-90)` }),
    draw(x, y),
  );
}

const plain = (number) => String(Number(number.toPrecision(3)));
const shareAxis = (title, max = 1) => ({ title, max, format: (share) => `${plain(100 * share)}%` });
