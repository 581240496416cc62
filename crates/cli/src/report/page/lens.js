// Zooming and panning the top view, by buttons, wheel, mouse and fingers.

const MOST_ZOOM = 32;
/** A pointer that moves fewer pixels than this has tapped. */
const TAP_SLOP = 6;

class Lens {
  /** `onChange` is called when the view has moved, and `onTap` with a spot in the element. */
  constructor(element, onChange, onTap) {
    Object.assign(this, { element, onChange, zoom: 1, shift: [0, 0], pointers: new Map() });
    element.onpointerdown = (event) => {
      if (event.button) return;
      element.setPointerCapture(event.pointerId);
      this.travel = this.pointers.size ? Infinity : 0;
      this.pointers.set(event.pointerId, this.spotOf(event));
    };
    element.onpointermove = (event) => this.pointers.has(event.pointerId) && this.drag(event);
    element.onpointerup = (event) => this.pointers.delete(event.pointerId) && this.travel < TAP_SLOP && onTap(this.spotOf(event));
    element.onpointercancel = (event) => this.pointers.delete(event.pointerId);
    // A bare wheel still scrolls the page. A pinch on a touchpad arrives with Ctrl.
    element.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoomBy(2 ** -Math.min(Math.max(event.deltaY / 100, -1), 1), this.spotOf(event));
    };
  }

  spotOf({ clientX, clientY }) {
    const { x, y } = this.element.getBoundingClientRect();
    return [clientX - x, clientY - y];
  }

  size() {
    const { width, height } = this.element.getBoundingClientRect();
    return [width, height];
  }

  drag(event) {
    const [from, to] = [this.pointers.get(event.pointerId), this.spotOf(event)];
    const other = [...this.pointers.values()].find((spot) => spot !== from);
    this.pointers.set(event.pointerId, to);
    this.travel += distance(from, to);
    if (other) this.zoomBy(distance(to, other) / Math.max(distance(from, other), 1), other);
    else if (this.zoom > 1) this.move(from, to, this.zoom);
  }

  /** Keeps the spot `about` where it is. */
  zoomBy(factor, about) {
    this.move(about, about, this.zoom * factor);
  }

  /** Brings the spot `about` to the middle. */
  closeIn(factor, about) {
    const middle = this.size().map((side) => side / 2);
    this.move(about ?? middle, middle, this.zoom * factor);
  }

  /** Takes what is at the spot `from` to the spot `to`. */
  move(from, to, wantedZoom) {
    const zoom = Math.min(Math.max(wantedZoom, 1), MOST_ZOOM);
    this.shift = this.size().map((side, axis) => {
      const shift = to[axis] - side / 2 - ((from[axis] - side / 2 - this.shift[axis]) * zoom) / this.zoom;
      // The whole picture stays put, and from twice its size any spot of it can come to the middle.
      const limit = side * Math.min(zoom - 1, zoom / 2);
      return Math.min(Math.max(shift, -limit), limit);
    });
    this.zoom = zoom;
    this.onChange();
  }
}
