// The list of turns. Only the rows in sight exist, so its length costs nothing.

const ROW_HEIGHT = 52;

class TurnList {
  /** `onChoice` gets the chosen turn, or undefined when the list is empty. */
  constructor(onChoice) {
    this.onChoice = onChoice;
    this.turns = [];
    this.window = byId('turns');
    this.window.onscroll = () => this.draw();
    new ResizeObserver(() => this.reveal()).observe(this.window);
  }

  /** Lists other turns, and keeps to the `wanted` one if it is among them. */
  show(turns, wanted = this.turns[this.chosen]) {
    this.turns = turns;
    byId('rows').style.height = `${turns.length * ROW_HEIGHT}px`;
    this.choose(turns.indexOf(wanted));
    // The lower part of the list may be off the screen.
    this.window.scrollTop = (this.chosen - 1) * ROW_HEIGHT;
    this.draw();
  }

  move(rows) {
    this.choose(this.chosen + rows);
    // On a narrow screen the list is above the turn, and the turn is what is being read.
    const isBeside = byId('turn').offsetLeft > this.window.offsetWidth;
    if (isBeside) this.window.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }

  choose(row) {
    this.chosen = Math.max(0, Math.min(row, this.turns.length - 1));
    this.onChoice(this.turns[this.chosen]);
    this.reveal();
  }

  /** Scrolls the list just far enough to show the chosen row. */
  reveal() {
    const [top, { scrollTop, clientHeight }] = [this.chosen * ROW_HEIGHT, this.window];
    this.window.scrollTop = Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight));
    this.draw();
  }

  draw() {
    const first = Math.floor(this.window.scrollTop / ROW_HEIGHT);
    const visible = this.turns.slice(first, first + Math.ceil(this.window.clientHeight / ROW_HEIGHT) + 1);
    replace(byId('rows'), visible.map((turn, offset) => this.row(turn, first + offset)));
  }

  row(turn, row) {
    const statuses = new Map(turn.commands.map((command) => [statusNameOf(command), command.status]));
    const button = html(
      'button',
      { class: 'row', tabindex: -1, style: `top: ${row * ROW_HEIGHT}px; height: ${ROW_HEIGHT}px`, 'aria-current': row === this.chosen },
      html('span', {}, turn.text || 'No words'),
      html(
        'span',
        { class: 'quiet' },
        joined([...statuses].map(([name, status]) => html('b', { class: status }, name))),
        failed(turn) && [' · ', html('b', { class: 'wrong' }, `${verdictOf(turn)}: ${failuresOf(turn).join(', ')}`)],
        ` · ${turn.case}`,
      ),
    );
    button.onclick = () => this.choose(row);
    return button;
  }
}
