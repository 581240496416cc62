// The camera's picture, with a box around each object that was seen in it.

/** Draws a scene's picture, if it has one. Returns the function that shows a belief in it. */
function showCamera({ objects, camera }, pictures, onTap) {
  byId('camera').hidden = !camera;
  if (!camera) return () => replace(byId('camera'));
  const { width, height, address } = pictures[camera.picture];
  const changing = svg('g');
  const picture = svg(
    'svg',
    { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': "The camera's picture" },
    svg('image', { href: address, width, height }),
    changing,
  );
  replace(byId('camera'), picture);
  const pixel = width / Math.max(picture.clientWidth, 1);
  const area = ([, [left, top, right, bottom]]) => (right - left) * (bottom - top);
  // The small ones come last, so that each can be tapped.
  const boxes = camera.boxes.toSorted((a, b) => area(b) - area(a));

  return ({ shares, roles, picked }) => {
    const drawBox = ([id, [left, top, right, bottom]]) => {
      const look = `box ${roles.get(id)?.split(' ').at(-1) ?? ''} ${id === picked ? 'picked' : ''}`;
      const shape = { x: left, y: top, width: right - left, height: bottom - top };
      const box = svg('rect', { class: look, ...shape, 'fill-opacity': 0.3 * (shares.get(id) ?? 0) }, svg('title', {}, id));
      box.onclick = () => onTap(id);
      return box;
    };
    const drawName = ([id, [left, top, right]]) => {
      const object = objects.find((each) => each.id === id);
      if (!object || !(roles.has(id) || id === picked)) return null;
      const text = (roles.has(id) ? `${roles.get(id)}: ` : '') + nameOf(object);
      const [x, y] = [within((left + right) / 2, 1.2 * textWidth(text, 12) * pixel, width), Math.max(top - 5 * pixel, 14 * pixel)];
      return svg('text', { class: 'label', transform: `translate(${x} ${y}) scale(${pixel})` }, text);
    };
    replace(changing, boxes.map(drawBox), boxes.map(drawName));
  };
}
