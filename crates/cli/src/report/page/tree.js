// A dependency tree, as arcs over its words. A word is [form, tag, head, relation].

function drawTree(words) {
  const [RISE, GAP] = [15, 16];
  let width = 0;
  const centres = words.map(([form, tag, , relation]) => {
    const own = Math.max(textWidth(form, 14), textWidth(tag, 10.5), textWidth(relation, 10.5)) + GAP;
    width += own;
    return width - own / 2;
  });

  // An arc runs one level above the highest that it spans.
  const arcs = words.flatMap(([, , head, relation], word) =>
    head === null ? [] : [{ word, head, relation, from: Math.min(word, head), to: Math.max(word, head), level: 0 }],
  );
  arcs.sort((a, b) => a.to - a.from - (b.to - b.from));
  for (const arc of arcs) {
    arc.level = 1 + most([0, ...arcs.filter((inner) => inner.from >= arc.from && inner.to <= arc.to).map((inner) => inner.level)]);
  }
  const base = RISE * most([0, ...arcs.map((arc) => arc.level)]) + 8;

  const line = ({ word, head, level }) => {
    const side = Math.sign(word - head);
    const [start, end, top, bend] = [centres[head] + 6 * side, centres[word], base - RISE * level, 8];
    const shaft = `M${start} ${base}V${top + bend}q0 ${-bend} ${side * bend} ${-bend}H${end - side * bend}`;
    return svg('path', { d: `${shaft}q${side * bend} 0 ${side * bend} ${bend}V${base}m-3 -4l3 4l3 -4` });
  };
  const name = ({ word, head, level, relation }) =>
    svg('text', { class: 'quiet', x: (centres[word] + centres[head]) / 2, y: base - RISE * level + 3 }, relation);
  const texts = words.map(([form, tag], word) => [
    svg('text', { class: 'word', x: centres[word], y: base + 15 }, form),
    svg('text', { class: 'quiet', x: centres[word], y: base + 29 }, tag),
  ]);
  return svg('svg', { width, height: base + 34 }, arcs.map(line), arcs.map(name), texts);
}
