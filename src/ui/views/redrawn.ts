import { AsyncDirective, directive } from 'lit-html/async-directive.js';

class Slot extends AsyncDirective {
  render(owner: Redrawn): unknown {
    owner.slot = this;
    return owner.draw();
  }
}

const slot = directive(Slot);

/** A part of a template that can be drawn again without the page around it. */
export class Redrawn {
  slot?: Slot;

  constructor(readonly draw: () => unknown) {}

  view(): unknown {
    return slot(this);
  }

  redraw(): void {
    if (this.slot?.isConnected) this.slot.setValue(this.draw());
  }
}
