import type { Pool } from '../battle/dice-card.ts';
import type { Form } from '../forms/form.ts';
import type { Game, Order } from '../game.ts';
import { getOrCreate, Recent } from '../memo.ts';
import type { Transaction } from '../battle/transaction.ts';
import type { State, Task } from '../battle/state.ts';

/** How a ruleset does one kind of task. `Position` is how it reads a state, and `Turn` how it changes one. */
export interface Procedure<T extends Task, Position, Turn> {
  run: (turn: Turn, task: T) => void;
  /** `position` is the deciding side's view. */
  decide?: (
    position: Position,
    task: T,
    form: Form,
    side: string,
  ) => ((turn: Turn) => void) | undefined;
  rolled?: (turn: Turn, task: T, pools: Pool[], faces: number[][]) => void;
}

export type ProceduresOf<T extends Task, K extends T['type'], Position, Turn> = {
  [P in K]: Procedure<Extract<T, { type: P }>, Position, Turn>;
};

/** Binds a ruleset's procedures to the engine. `at` reads a state, and `viewer` keeps its views. */
export function bindRules<T extends Task, Position extends object, Turn>(
  procedures: ProceduresOf<T, T['type'], Position, Turn>,
  positionOf: (state: State) => Position,
  turnOf: (play: Transaction) => Turn,
) {
  const positions = new Recent<State, Position>(16);
  const at = (state: State): Position => getOrCreate(positions, state, positionOf);
  const views = new Recent<State, Map<string | undefined, State>>();
  const viewer =
    (viewOf: (position: Position, side: string | undefined) => State): Game['view'] =>
    (state, side) => {
      const bySide = getOrCreate(views, state, () => new Map<string | undefined, State>());
      return getOrCreate(bySide, side, () => viewOf(at(state), side));
    };
  const orderOf = (deed: ((turn: Turn) => void) | undefined): Order | undefined =>
    deed && ((play) => deed(turnOf(play)));
  // The engine hands back only tasks that these procedures gave it.
  const of = ({ type }: Task) => procedures[type as T['type']] as Procedure<Task, Position, Turn>;
  const play: Pick<Game, 'run' | 'decide' | 'rolled'> = {
    run: (current, task) => of(task).run(turnOf(current), task),
    decide: (view, task, side, form) => orderOf(of(task).decide?.(at(view), task, form, side)),
    rolled: (current, task, pools, faces) => of(task).rolled?.(turnOf(current), task, pools, faces),
  };
  return { at, viewer, orderOf, play };
}
