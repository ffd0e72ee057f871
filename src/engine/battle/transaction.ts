import type { Text } from '../../text/text.ts';
import type { Pool } from './dice-card.ts';
import { applyEvent, type BattleEvent } from './events.ts';
import {
  tallyOf,
  unitOf,
  type FeatureState,
  type Prompt,
  type State,
  type Task,
  type UnitState,
} from './state.ts';

/** One command being carried out: the events so far, and the state that they lead to. */
export class Transaction<T extends Task = Task> {
  readonly events: BattleEvent[] = [];
  prompt: Prompt | null;
  agenda: Task[];

  constructor(public state: State) {
    this.prompt = state.prompt;
    this.agenda = [...state.agenda];
  }

  emit(event: BattleEvent): void {
    this.events.push(event);
    this.state = applyEvent(this.state, event);
  }

  /** These tasks come next, in this order, before all that was waiting. */
  next(...tasks: T[]): void {
    this.agenda.unshift(...tasks);
  }

  ask(side: string, task: T): void {
    this.prompt = { kind: 'decision', side, task };
  }

  roll(side: string, task: T, pools: Pool[], blind = false): void {
    this.prompt = { kind: 'dice', side, task, pools, ...(blind && { blind }) };
  }

  /** A line for the log, which both sides read. */
  note(text: Text): void {
    this.emit({ type: 'note', text });
  }

  /** A field set to undefined is taken off the unit. */
  change(id: string, changes: (unit: UnitState) => Partial<UnitState>): void {
    const before = unitOf(this.state, id);
    if (!before) return;
    const changed = changes(before);
    const fields = Object.keys(changed) as (keyof UnitState)[];
    if (fields.every((key) => JSON.stringify(changed[key]) === JSON.stringify(before[key]))) return;
    const json = JSON.stringify({ ...before, ...changed });
    this.emit({ type: 'unit-changed', unit: JSON.parse(json) as UnitState });
  }

  unmark(id: string, ...gone: (string | undefined)[]): void {
    this.change(id, ({ markers }) => ({ markers: markers.filter((m) => !gone.includes(m)) }));
  }

  addFeature(feature: FeatureState): void {
    const { hex } = feature;
    const features = [...this.state.features.filter((each) => each.hex === hex), feature];
    this.emit({ type: 'features-set', hex, features });
  }

  add(side: string, name: string, amount: number): void {
    if (amount === 0) return;
    this.emit({ type: 'tally-set', side, name, value: tallyOf(this.state, side, name) + amount });
  }

  /** Closes the command. Only the last place in the round is kept, to keep the log small. */
  finish(): BattleEvent[] {
    const [prompt, agenda] = this.state.result ? [null, []] : [this.prompt, this.agenda];
    this.emit({ type: 'waiting', prompt, agenda });
    const lastFlow = this.events.findLast((event) => event.type === 'flow-set');
    return this.events.filter((event) => event.type !== 'flow-set' || event === lastFlow);
  }
}
