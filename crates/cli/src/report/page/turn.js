// One turn: its sentence, and the control that steps through the state machine.

/** The distributions to step through: an even one, one after each step, that of a question just asked, and the answer's. */
function statesOf(turn, before, { objects }) {
  const even = objects.map(({ id }) => [id, 1 / objects.length]);
  const steps = turn.steps.map((step) => ({
    ...step,
    title: `After “${step.word}”`,
    // Shares of next to nothing would look like a choice.
    p: step.fit < 0.005 ? [] : step.p,
  }));
  const asked = before?.askedAbout;
  return [
    { word: 'start', type: counted(objects.length, 'object'), title: 'Before the first word', p: even },
    ...steps,
    asked?.length && { word: 'asked', type: counted(asked.length, 'candidate'), title: `The robot had asked “${before.say}”`, p: asked },
    { word: 'answer', type: statusesOf(turn).map((status) => STATUS_NAMES[status]).join(', '), title: 'The answer', p: turn.status === 'not_found' ? [] : turn.p },
  ].filter(Boolean);
}

function showShares(state, roles, named) {
  const MOST_ROWS = 5;
  const row = ([id, share]) =>
    html(
      'div',
      { class: 'share' },
      html('span', {}, roles.has(id) && html('i', { class: 'role' }, `${roles.get(id)}: `), named(id)),
      html('b', {}, percent(share)),
      html('div', { class: 'track' }, html('i', { style: `width: ${percent(share, 1)}` })),
    );
  const likely = state.p.filter(([, share]) => share >= 0.005);
  const shown = new Map(likely.slice(0, MOST_ROWS));
  for (const id of roles.keys()) shown.set(id, new Map(state.p).get(id) ?? 0);
  const others = likely.filter(([id]) => !shown.has(id)).length;
  const rest = others ? `and ${others} more` : !state.p.length && 'No object fits.';
  replace(byId('step-title'), state.title, 'fit' in state && html('span', { class: 'quiet' }, ` fit ${percent(state.fit)}`));
  replace(byId('shares'), [...shown].map(row), html('div', { class: 'quiet' }, rest));
}

/** Shows a turn at its answer, below the `earlier` turns of its dialogue, and takes over the step buttons. */
class TurnView {
  constructor(turn, earlier, scene) {
    const objects = new Map(scene.objects.map((object) => [object.id, object]));
    this.named = (id) => (objects.has(id) ? [nameOf(objects.get(id)), ' ', html('span', { class: 'quiet' }, id)] : id);
    this.states = statesOf(turn, earlier.at(-1), scene);
    this.roles = rolesOf(turn);
    this.redraw = () => {
      this.width = byId('view').clientWidth;
      this.paint = showScene(turn, scene);
      this.show(this.index);
    };
    this.buttons = this.states.map(({ word, type }, index) => {
      const button = html('button', {}, word, html('small', {}, type));
      button.onclick = () => this.jump(index);
      return button;
    });
    replace(byId('sentence'), turn.text ? `“${turn.text}”` : 'No words');
    replace(byId('where'), `${turn.case}, turn ${turn.turn}`);
    replace(byId('tree'), turn.trees.map(drawTree));
    replace(byId('steps'), this.buttons);
    showDialogue(earlier);
    showResponse(turn, this.named);
    byId('back').onclick = () => this.move(-1);
    byId('next').onclick = () => this.move(1);
    byId('play').onclick = () => (this.timer ? this.pause() : this.play());
    this.index = this.states.length - 1;
    this.redraw();
  }

  move(steps) {
    this.jump(Math.min(Math.max(this.index + steps, 0), this.states.length - 1));
  }

  jump(index) {
    this.pause();
    this.show(index);
  }

  play() {
    const MS_PER_STEP = 1000;
    this.show(this.isAtEnd() ? 0 : this.index + 1);
    this.timer = setInterval(() => (this.isAtEnd() ? this.pause() : this.show(this.index + 1)), MS_PER_STEP);
    replace(byId('play'), 'Pause');
  }

  pause() {
    this.timer = clearInterval(this.timer);
    replace(byId('play'), 'Play');
  }

  isAtEnd() {
    return this.index === this.states.length - 1;
  }

  show(index) {
    this.index = index;
    const [before, state] = [this.states[index - 1], this.states[index]];
    this.buttons.forEach((button, own) => button.setAttribute('aria-current', own === index));
    byId('back').disabled = index === 0;
    byId('next').disabled = this.isAtEnd();
    const said = 'fit' in state ? state.word.toLowerCase().split(' ') : [];
    for (const word of byId('tree').querySelectorAll('.word')) {
      word.classList.toggle('current', said.includes(word.textContent.toLowerCase()));
    }
    // An arrow is drawn only where both of its ends are clear.
    const leader = ({ p }) => (p[0]?.[1] > 0.5 ? p[0][0] : null);
    this.paint(new Map(state.p), state.type === 'relation' && [leader(before), leader(state)]);
    showShares(state, this.roles, this.named);
  }
}
