// The scene from above, turned so that the speaker's left is the page's.

const PAINTS = new Map(Object.entries({
  red: '#e5484d', orange: '#f58a1f', yellow: '#f7cf2e', green: '#35a866', cyan: '#35c4d9', blue: '#2f7de1',
  purple: '#8e55c9', magenta: '#d640b8', pink: '#f29bc1', brown: '#96633a', black: '#23262d', white: '#fff', gray: '#9198a5',
}));
const paintOf = ({ color }) => PAINTS.get(color?.split(' ').at(-1)) ?? '#c9ced8';
const nameOf = (object) => [object.color, object.name].filter(Boolean).join(' ') || object.id;

/** The corners of a box's footprint. */
function footprint([x, y], [length, width], yaw) {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const signs = [[1, 1], [1, -1], [-1, -1], [-1, 1]];
  return signs.map(([a, b]) => [x + (a * length * cos - b * width * sin) / 2, y + (a * length * sin + b * width * cos) / 2]);
}

/** Maps between the world and pixels, with `heading` up the page and all of `spots` in sight until it is zoomed. */
function fitView(spots, heading, { zoom, shift }) {
  // A unit is a pixel, so that text keeps its size on any screen.
  const width = Math.max(byId('view').clientWidth, 240);
  const [height, margin] = [Math.min(Math.max(0.6 * width, 340), 480), Math.min(46, 0.08 * width)];
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  // This reflection is its own inverse.
  const turned = ([x, y]) => [x * sin - y * cos, -x * cos - y * sin];
  const bounds = [0, 1].map((axis) => [least, most].map((end) => end(spots.map((spot) => turned(spot)[axis]))));
  const [middleX, middleY] = bounds.map(([low, high]) => (low + high) / 2);
  const scale = zoom * least([width, height].map((room, axis) => (room - 2 * margin) / Math.max(bounds[axis][1] - bounds[axis][0], 0.3)));
  const [centreX, centreY] = [width / 2 + shift[0], height / 2 + shift[1]];
  return {
    width,
    height,
    scale,
    zoom,
    heading,
    toPage: (spot) => [centreX + (turned(spot)[0] - middleX) * scale, centreY + (turned(spot)[1] - middleY) * scale],
    toWorld: (x, y) => turned([(x - centreX) / scale + middleX, (y - centreY) / scale + middleY]),
  };
}

function drawGrid({ width, height, scale, toPage }) {
  const metres = roundUp(50 / scale);
  const pitch = metres * scale;
  const [left, top] = toPage([0, 0]).map((origin) => origin % pitch);
  const lines = range(Math.ceil(Math.max(width, height) / pitch) + 1).map((line) => `M${left + line * pitch} 0V${height}M0 ${top + line * pitch}H${width}`);
  return [
    svg('path', { class: 'grid', d: lines.join('') }),
    svg('path', { class: 'bar', d: `M16 ${height - 16}h${pitch}` }),
    svg('text', { class: 'quiet', x: 20, y: height - 21 }, `${plain(metres)} m`),
  ];
}

/** One who stands outside the picture is drawn at its edge. `side` is 1 for a name on the right, and -1 for the left. */
function drawParty(name, side, { position, yaw }, view) {
  const EDGE = 16;
  const truly = view.toPage(position);
  const [x, y] = [view.width, view.height].map((room, axis) => Math.min(Math.max(truly[axis], EDGE), room - EDGE));
  const beyond = Math.hypot(x - truly[0], y - truly[1]) / view.scale;
  const text = beyond >= 0.05 ? `${name}, ${beyond.toFixed(1)} m further` : name;
  const way = (side > 0 ? view.width - x : x) > textWidth(text, 12) + EDGE ? side : -side;
  const degrees = ((view.heading - yaw) * 180) / Math.PI;
  return svg(
    'g',
    { class: name, transform: `translate(${x} ${y})` },
    svg('circle', { r: 8 }),
    yaw !== null && svg('path', { d: 'M-6 -5L0 -15L6 -5z', transform: `rotate(${degrees})` }),
    svg('text', { class: 'quiet outlined', x: 14 * way, y: 4, 'text-anchor': way > 0 ? 'start' : 'end' }, text),
  );
}

const cross = ([x, y]) => svg('path', { class: 'ray', d: `M${x - 5} ${y - 5}l10 10m0 -10l-10 10` });

/** A ray ends in a cross where it comes down to the lowest object, and otherwise leaves the picture. */
function drawGesture({ place, origin, mode, used }, low, view) {
  if (place) return cross(view.toPage(place));
  const [drop, beyond] = [(low - origin[2]) / mode[2], (2 * view.width * view.zoom) / view.scale];
  const lands = drop > 0 && drop < beyond;
  const end = view.toPage(origin.map((start, axis) => start + mode[axis] * (lands ? drop : beyond)));
  return [svg('path', { class: used ? 'ray' : 'ray unused', d: `M${view.toPage(origin)}L${end}` }), used && lands && cross(end)];
}

/** An object's place on the page, its shape and the halo that shows its probability. */
function markOf(object, scene, view) {
  const [SMALLEST, LARGEST_SOLID] = [12, 40];
  const [x, y] = view.toPage(object.at);
  const pixelsTo = ({ at }) => Math.hypot(at[0] - object.at[0], at[1] - object.at[1]) * view.scale;
  const breadth = ({ size }) => Math.max(SMALLEST, ...(size ?? []).slice(0, 2).map((side) => side * view.scale));
  const dwarfs = (large, small) => breadth(large) > 1.5 * breadth(small);
  // What lies on a thing of its own size is drawn smaller, so that a stack shows all its parts.
  const isUnder = (other) => other.at[2] < object.at[2] && pixelsTo(other) < 3 && !dwarfs(other, object) && !dwarfs(object, other);
  const isWithin = (other) => pixelsTo(other) < breadth(object) / 2 && dwarfs(object, other);
  // A ceiling or a table would hide all that is under it.
  const covers = breadth(object) > LARGEST_SOLID && scene.objects.some(isWithin);
  const shrink = covers ? 1 : 0.72 ** scene.objects.filter(isUnder).length;
  const sides = (object.size ?? [0, 0]).slice(0, 2).map((side) => shrink * Math.max(side, SMALLEST / view.scale));
  const radius = (most(sides) * view.scale) / 2;
  const look = { class: covers ? 'body open' : 'body', fill: paintOf(object) };
  const body = object.size && least(object.size.slice(0, 2)) * view.scale > SMALLEST
    ? svg('polygon', { ...look, points: footprint(object.at, sides, object.yaw ?? 0).map(view.toPage).join(' ') })
    : svg('circle', { ...look, cx: x, cy: y, r: Math.min(radius, 8) });
  body.append(svg('title', {}, `${object.id}: ${nameOf(object)}, at ${object.at.join(', ')}`));
  const halo = svg('circle', { class: 'halo', cx: x, cy: y, r: 0 });
  return { object, x, y, area: sides[0] * sides[1], radius: Math.min(radius, LARGEST_SOLID / 2), body, halo };
}

/** An arrow along the edge that probability moved over. */
function drawHop(from, to) {
  if (!from || !to || Math.hypot(to.x - from.x, to.y - from.y) < 2 * (from.radius + to.radius)) return null;
  const [bow, heading] = [-0.7, Math.atan2(to.y - from.y, to.x - from.x)];
  const away = ({ x, y }, angle, distance) => ({ x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) });
  const [start, end] = [away(from, heading - bow, from.radius + 4), away(to, heading + Math.PI + bow, to.radius + 5)];
  const control = away(start, heading - bow, Math.hypot(end.x - start.x, end.y - start.y) / (2 * Math.cos(bow)));
  const [one, other] = [0.5, -0.5].map((spread) => away(end, heading + Math.PI + bow + spread, 8));
  const at = ({ x, y }) => `${x} ${y}`;
  return svg('path', { class: 'hop', d: `M${at(start)}Q${at(control)} ${at(end)}M${at(one)}L${at(end)}L${at(other)}` });
}

const goalsOf = (turn) => turn.commands.map(({ status, destination }) => status !== 'not_found' && destination?.position).filter(Boolean);

function drawLegend(turn) {
  const entry = (sign, tone, text) => html('span', {}, html('b', { style: `color: var(--${tone})` }, sign), text);
  const favoured = [...favouredBy(turn.commands).values()];
  return [
    entry('●', 'belief', 'probability'),
    turn.gestures.some((gesture) => gesture.used) && entry('●', 'gesture', 'pointing ray and its density'),
    turn.gestures.some((gesture) => gesture.used === false) && entry('┄', 'gesture', 'other gesture'),
    turn.gestures.some((gesture) => gesture.place) && entry('✕', 'gesture', 'place pointed at'),
    goalsOf(turn).length && entry('⬚', 'belief', 'destination'),
    turn.expect?.destination && entry('⬚', 'good', 'destination meant'),
    wantedBy(turn.expect).size && entry('◌', 'good', 'named by the label'),
    favoured.includes('chosen') && entry('○', 'ink', 'chosen'),
    favoured.includes('guessed') && entry('○', 'asks', 'best guess'),
  ];
}

/** Draws a turn's scene. Returns its objects' `marks`, and the function that `paint`s a belief in it. */
function showScene(turn, scene, lens) {
  const { objects, surface, robot } = scene;
  const edge = surface ? footprint(surface.center, surface.size, 0) : [];
  const [goals, meantGoal] = [goalsOf(turn), turn.expect?.destination];
  const things = [...objects.map((object) => object.at), ...edge];
  const spots = [...objects.map((object) => object.at), ...goals, meantGoal, ...turn.gestures.map((each) => each.place ?? each.origin)].filter(Boolean);
  const towardThings = (eyes) => yawOf([0, 1].map((axis) => things.reduce((sum, spot) => sum + spot[axis] - eyes[axis], 0)));
  const heading = turn.speaker ? (turn.speaker.yaw ?? towardThings(turn.speaker.position)) : Math.PI / 2;
  const view = fitView(spots.length ? spots : [[0, 0]], heading, lens);

  const heights = objects.length ? [least, most].map((end) => end(objects.map((object) => object.at[2]))) : [0, 0];
  const rays = turn.gestures.filter((gesture) => gesture.used);
  const marks = objects.map((object) => markOf(object, scene, view)).sort((a, b) => b.area - a.area);
  const markWith = (id) => marks.find((mark) => mark.object.id === id);
  const roles = rolesOf(turn);
  const bodies = (isFollowed) => marks.filter(({ object }) => roles.has(object.id) === isFollowed).map((mark) => mark.body);
  const ring = (look, mark, gap) => mark && svg('circle', { class: look, cx: mark.x, cy: mark.y, r: mark.radius + gap });
  const square = (look, at) => at && svg('polygon', { class: look, points: footprint(at, Array(2).fill(16 / view.scale), 0).map(view.toPage).join(' ') });
  const changing = svg('g');
  const picture = svg(
    'svg',
    { viewBox: `0 0 ${view.width} ${view.height}`, role: 'img', 'aria-label': 'The scene from above' },
    drawGrid(view),
    surface && svg('polygon', { class: 'surface', points: edge.map(view.toPage).join(' ') }),
    rays.length && densityImage(rays, heights, view),
    bodies(false),
    marks.map((mark) => mark.halo),
    bodies(true),
    turn.gestures.map((gesture) => drawGesture(gesture, heights[0], view)),
    [...wantedBy(turn.expect).keys()].map((id) => ring('meant', markWith(id), 7)),
    [...favouredBy(turn.commands)].map(([id, role]) => ring(role, markWith(id), 3.5)),
    square('meant goal', meantGoal),
    goals.map((goal) => square('goal', goal)),
    turn.speaker && drawParty('speaker', 1, turn.speaker, view),
    robot && drawParty('robot', -1, robot, view),
    changing,
  );
  replace(byId('view'), picture);
  replace(byId('legend'), drawLegend(turn));

  const paint = (belief) => {
    const { shares, hop, picked } = belief;
    for (const { object, halo, radius } of marks) {
      halo.setAttribute('r', shares.has(object.id) ? radius + 30 * Math.sqrt(shares.get(object.id)) : 0);
    }
    replace(changing, hop && drawHop(...hop.map(markWith)), ring('picked', markWith(picked), 10), drawLabels(marks, belief, view));
  };
  return { marks, paint };
}
