/** The rules at their plainest, with no care for speed: whole-board copies and scans. */
export class NaiveGame {
  history = [];
  future = [];

  constructor({ width, height, mineAt }) {
    this.cells = Array.from({ length: width * height }, (_, cell) => cell);
    this.mine = (cell) => mineAt[cell] === 1;
    const place = (cell) => [Math.floor(cell / width), cell % width];
    this.around = (cell) =>
      this.cells.filter(
        (other) =>
          other !== cell && place(other).every((value, axis) => Math.abs(value - place(cell)[axis]) <= 1),
      );
    this.state = { shown: this.cells.map(() => '.'), lost: false };
  }

  get status() {
    if (this.state.lost) return 'lost';
    return this.cells.every((cell) => this.mine(cell) || /\d/.test(this.state.shown[cell]))
      ? 'won'
      : 'playing';
  }

  play({ action, cell }) {
    if (this.status !== 'playing') return;
    const next = structuredClone(this.state);
    const { shown } = next;
    const isCovered = !/\d/.test(shown[cell]);
    if (action === 'open') this.open(next, cell);
    else if (action === 'chord') {
      const flags = this.around(cell).filter((other) => shown[other] === 'F').length;
      if (shown[cell] === String(flags)) for (const other of this.around(cell)) this.open(next, other);
    } else if (isCovered) shown[cell] = { flag: 'F', question: '?', unflag: '.' }[action];
    if (JSON.stringify(next) === JSON.stringify(this.state)) return;
    this.history.push(this.state);
    this.future = [];
    this.state = next;
  }

  open(state, cell) {
    if (!'.?'.includes(state.shown[cell])) return;
    if (this.mine(cell)) {
      state.lost = true;
      return;
    }
    state.shown[cell] = String(this.around(cell).filter(this.mine).length);
    if (state.shown[cell] === '0') for (const other of this.around(cell)) this.open(state, other);
  }

  undo() {
    if (this.history.length === 0) return;
    this.future.push(this.state);
    this.state = this.history.pop();
  }

  redo() {
    if (this.future.length === 0) return;
    this.history.push(this.state);
    this.state = this.future.pop();
  }
}
