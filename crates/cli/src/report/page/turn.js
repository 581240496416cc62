// One turn: its sentence, and the control that steps through the state machine.

/** Shows a turn at its answer, below the `earlier` turns of its dialogue, and takes over the step buttons. */
class TurnView {
  constructor(turn, earlier, scene, pictures) {
    const objects = new Map(scene.objects.map((object) => [object.id, object]));
    this.named = (id) => (objects.has(id) ? [nameOf(objects.get(id)), ' ', html('span', { class: 'quiet' }, id)] : id);
    this.turn = turn;
    this.states = statesOf(turn, scene);
    this.stage = new Stage(turn, scene, pictures);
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
    showVerdict(turn, this.named);
    showSpans(turn);
    showResponse(turn, this.named);
    byId('back').onclick = () => this.move(-1);
    byId('next').onclick = () => this.move(1);
    byId('play').onclick = () => (this.timer ? this.pause() : this.play());
    // Of several commands, the first that did not go out is the one to look at.
    const telling = turn.commands.find((command) => !acted(command)) ?? turn.commands.at(-1);
    this.show(this.states.findLastIndex(({ command }) => command === telling));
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
    const followed = followedIn(state, this.turn);
    showShares(state, followed, this.stage.roles, this.named);
    this.stage.show({ shares: new Map(state.p), followed, hop: state.type === 'relation' && [leader(before), leader(state)] });
  }
}
