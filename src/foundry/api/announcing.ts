// Tells the user, and macros, of what has come on screen.
import type { Command } from '../../engine/battle/commands.ts';
import { wantsRealDice } from '../../engine/out-of-turn/real-dice.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import { msg } from '../../text/messages.ts';
import { handleOf } from './api.ts';
import { Battlefield } from '../canvas/battlefield.ts';
import { redrawCards } from '../dice/chat.ts';
import { redressDirectory } from '../canvas/controls.ts';
import { MODULE } from '../names.ts';
import type { Seat } from '../battle/seat.ts';
import { inform } from '../language/text.ts';

/** The seats at which this user had something to answer when last told. */
const asked = new WeakSet<Seat>();

/** A prompt opens the panel of the user whose it is, and tells them, wherever they are looking. */
export function callUser(seat: Seat): void {
  const { controller, battle, t } = seat;
  const { prompt } = controller.view;
  const dice = wantsRealDice(controller.state) && seat.allows('real-dice');
  if (prompt?.kind === 'dice' && !dice) return;
  const ours = dice ? seat.sides().includes(prompt?.side ?? '') : !!controller.read({}, null);
  if (!ours) asked.delete(seat);
  if (!ours || asked.has(seat)) return;
  asked.add(seat);
  // One who plays every side is never kept waiting.
  if (seat.sides().length > 1 || !game.settings.get(MODULE, 'announce')) return;
  const what = controller.menu?.form.title ?? battle.game.headline(controller.view);
  inform(msg('seats.your-turn', { battle: battle.setup.scenario.title, what }), t);
  if (Battlefield.current?.seat === seat) void Battlefield.current.panel.render({ force: true });
}

export function announce(seat: Seat, first: number): void {
  const { controller, battle, stored, t } = seat;
  const entries = battle.log.slice(first, controller.stateNumber);
  if (entries.some(({ undone = 1 }) => undone > 1)) redrawCards(stored);
  redressDirectory();
  callUser(seat);

  const handle = handleOf(seat);
  for (const event of entries.flatMap(({ events }) => events)) {
    if (event.type !== 'rolled') continue;
    if (event.only !== undefined && event.only !== controller.viewer && !controller.isUmpire)
      continue;
    const { title, pools, results } = event.card;
    Hooks.callAll('sandtable.rolled', handle, {
      title: t(title),
      pools: pools.map(({ id, colour, dice }) => ({ id, colour, faces: dice.map((d) => d.face) })),
      results: results.map(t),
    });
  }
  Hooks.callAll('sandtable.changed', handle);
  if (controller.menu) Hooks.callAll('sandtable.prompt', handle);
  if (controller.view.result) Hooks.callAll('sandtable.ended', handle);
}

export function askMacros(seat: Seat, command: Command): Refusal | undefined {
  const allowed = Hooks.call('sandtable.preCommand', handleOf(seat), structuredClone(command));
  return allowed ? undefined : refusal('vetoed');
}
