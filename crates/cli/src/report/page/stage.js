// The top view and the camera's picture together, with the zoom and the object that was tapped.

/** About a fingertip's radius, in pixels. */
const TAP_REACH = 22;

/** Takes over the view and its zoom buttons for one turn. */
class Stage {
  constructor(turn, scene, pictures) {
    Object.assign(this, { turn, scene, pictures, roles: rolesOf(turn), picked: null });
    this.lens = new Lens(byId('view'), () => this.drawTopView(), (spot) => this.tap(spot));
    byId('zoom-in').onclick = () => this.lens.closeIn(2, this.lens.zoom === 1 || this.picked ? this.focus() : null);
    byId('zoom-out').onclick = () => this.lens.closeIn(0.5);
    byId('zoom-fit').onclick = () => this.lens.closeIn(0);
  }

  /** `belief` has the `shares` of the objects, the ids that are `followed`, and the ends of a `hop`. */
  show(belief) {
    this.belief = belief;
    if (this.width === byId('view').clientWidth) this.paint();
    else this.draw();
  }

  draw() {
    this.width = byId('view').clientWidth;
    this.paintCamera = showCamera(this.scene, this.pictures, (id) => this.pick(id));
    this.drawTopView();
  }

  drawTopView() {
    const { zoom } = this.lens;
    this.topView = showScene(this.turn, this.scene, this.lens);
    byId('view').classList.toggle('zoomed', zoom > 1);
    byId('zoom-in').disabled = zoom === MOST_ZOOM;
    byId('zoom-out').disabled = byId('zoom-fit').disabled = zoom === 1;
    this.paint();
  }

  paint() {
    const belief = { ...this.belief, roles: this.roles, picked: this.picked };
    this.topView.paint(belief);
    this.paintCamera(belief);
    const object = this.scene.objects.find(({ id }) => id === this.picked);
    const told = object && [html('b', {}, nameOf(object)), ` ${object.id}, at ${place(object.at)}, ${percent(belief.shares.get(object.id) ?? 0)}`];
    replace(byId('picked'), told ?? html('span', { class: 'quiet' }, 'Tap an object to name it.'));
  }

  /** The spot of the object that matters most. */
  focus() {
    const marks = [this.picked, ...this.roles.keys()].map((id) => this.topView.marks.find((mark) => mark.object.id === id));
    return marks.filter(Boolean).map(({ x, y }) => [x, y])[0];
  }

  /** Picks the nearest object. Further taps go through the others that are there, such as the parts of a stack. */
  tap(spot) {
    const gapTo = ({ x, y }) => distance([x, y], spot);
    const isHit = (mark) => gapTo(mark) <= TAP_REACH || mark.body.isPointInFill(new DOMPoint(...spot));
    const ids = this.topView.marks.filter(isHit).sort((a, b) => gapTo(a) - gapTo(b)).map(({ object }) => object.id);
    const isAgain = this.tapped && distance(this.tapped, spot) < TAP_SLOP;
    this.tapped = spot;
    this.pick(ids[isAgain ? (ids.indexOf(this.picked) + 1) % ids.length : 0] ?? null);
  }

  pick(id) {
    this.picked = id;
    this.paint();
  }
}
