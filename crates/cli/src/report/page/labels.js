// The names in the scene.

const LABEL_HEIGHT = 14;
const MOST_LABELS = 40;
/** With more objects followed than this, names that have no room are left out, and the rings must do. */
const MOST_FORCED = 4;

const overlap = (a, b) => 2 * Math.abs(a.x - b.x) <= a.width + b.width && 2 * Math.abs(a.y - b.y) <= a.height + b.height;
const within = (value, size, room) => Math.min(Math.max(value, size / 2), room - size / 2);

/** Where a label may stand: by its mark, and then a line farther up or down. */
function placesBy(mark, width, view) {
  const [up, aside] = [mark.radius + 14, mark.radius + 8 + width / 2];
  const offsets = [[0, -up], [0, up], [aside, 0], [-aside, 0], [0, -up - LABEL_HEIGHT - 1], [0, up + LABEL_HEIGHT + 1]];
  return offsets.map(([dx, dy]) => (
    { x: within(mark.x + dx, width, view.width), y: within(mark.y + dy, LABEL_HEIGHT, view.height), width, height: LABEL_HEIGHT }
  ));
}

/** Names the object that was `picked` and those that have `roles`, and then the others, likeliest first, wherever there is room. */
function drawLabels(everyMark, { shares, followed, roles, picked }, view) {
  const marks = everyMark.filter(({ x, y }) => x >= 0 && x <= view.width && y >= 0 && y <= view.height);
  const shareOf = (mark) => shares.get(mark.object.id) ?? 0;
  const claimOf = (mark) => shareOf(mark) + 2 * roles.has(mark.object.id) + 4 * (mark.object.id === picked);
  const ranked = marks.toSorted((a, b) => claimOf(b) - claimOf(a)).slice(0, MOST_LABELS);
  const bodies = ranked.map(({ x, y, radius }) => ({ x, y, width: 2 * radius, height: 2 * radius }));
  const labels = [];
  const clears = (others) => (box) => !others.some((other) => overlap(box, other));
  const isCommon = ({ object }) => 3 * marks.filter((other) => other.object.name === object.name).length > Math.max(marks.length, 9);
  return ranked.map((mark) => {
    // Where many things have one name, the few that matter would be lost among the labels.
    if (claimOf(mark) < 0.02 && isCommon(mark)) return null;
    const [role, isKept] = [roles.get(mark.object.id), claimOf(mark) >= 2];
    const name = (role ? `${role}: ` : '') + nameOf(mark.object).slice(0, 30);
    const share = followed.includes(mark.object.id) || shareOf(mark) >= LEAST_SHARE ? ` ${percent(shareOf(mark))}` : '';
    const places = placesBy(mark, (isKept ? 1.15 : 1) * textWidth(name + share, 12) + 6, view);
    const mustShow = claimOf(mark) > 0.2;
    const isForced = isKept && (roles.size <= MOST_FORCED || mark.object.id === picked);
    const open = places.slice(0, mustShow ? undefined : 4).filter(clears(labels));
    const box = open.find(clears(bodies)) ?? (mustShow && (open[0] ?? (isForced && places[0])));
    if (!box) return null;
    labels.push(box);
    const look = isKept ? 'label followed' : share ? 'label' : 'label quiet';
    return svg('text', { class: look, x: box.x, y: box.y + 4 }, name, svg('tspan', {}, share));
  });
}
