import type { LogEntry } from '../../engine/battle/battle.ts';
import type { DiceCard } from '../../engine/battle/dice-card.ts';
import type { BattleEvent } from '../../engine/battle/events.ts';
import { sideName } from '../../engine/setup/sides.ts';
import { unitOf, type State } from '../../engine/battle/state.ts';
import { NO_HEX } from '../../hex/grid.ts';
import { msg } from '../../text/messages.ts';
import type { Text } from '../../text/text.ts';
import type { Controller } from '../controller.ts';

function cardLines({ title, pools, results }: DiceCard): Text[] {
  const thrown = pools
    .filter(({ dice }) => dice.length > 0)
    .map(({ label, dice }) => {
      const value = dice.map(({ face, turnedTo }) => turnedTo ?? face).join(' ');
      return msg('access.value', { label, value });
    });
  return [title, ...thrown, ...results];
}

const names = (text: Text, hex: string): boolean =>
  typeof text === 'object' && 'args' in text && Object.values(text.args ?? {}).includes(hex);

/** Puts into words, once each, what has happened on one screen. */
export class Narrator {
  private told: Pick<Controller, 'stateNumber' | 'view'>;
  private asked = '';

  constructor(private readonly controller: Controller) {
    this.told = this.now();
  }

  private now(): Narrator['told'] {
    const { stateNumber, view } = this.controller;
    return { stateNumber, view };
  }

  private eventLines(event: BattleEvent): Text[] {
    if (!this.controller.isShown(event)) return [];
    if (event.type === 'rolled') return cardLines(event.card);
    if (event.type === 'ended') return [event.result.text];
    return 'text' in event && event.text !== undefined ? [event.text] : [];
  }

  private entryLines({ command, events }: LogEntry): Text[] {
    if (command.type === 'undo' && events.length === 0) return [msg('access.undone')];
    return events.flatMap((event) => this.eventLines(event));
  }

  /** Counters that have moved with no word in the log. Views are compared, since events hold hidden moves too. */
  private moveLines(before: State, logged: readonly Text[]): Text[] {
    const { host, view, state, grid } = this.controller;
    return view.units.flatMap((unit) => {
      const from = unitOf(before, unit.id)?.hex;
      // An alias passes from one hidden unit to another as units are lost.
      if (from === undefined || from === unit.hex || !unitOf(state, unit.id)) return [];
      if (unit.hex === NO_HEX) return [];
      const hex = grid.name(unit.hex);
      if (logged.some((line) => names(line, hex))) return [];
      return msg('access.moved', { unit: host.battle.game.name(view, unit), hex });
    });
  }

  /** Whose decision it is, if that has changed. */
  private turnLines(): string[] {
    const { host, view, menu, aside, handover } = this.controller;
    const { t, battle } = host;
    if (view.prompt?.kind !== 'decision' || aside !== undefined) return [];
    const side = sideName(battle.setup, view.prompt.side);
    const turn = t(msg('access.turn', { headline: battle.game.headline(view), side }));
    const title = handover === undefined ? menu?.form.title : msg('ui.handover', { side });
    const lines = title === undefined ? [turn] : [turn, t(title)];
    if (lines.join() === this.asked) return [];
    this.asked = lines.join();
    return lines;
  }

  /** What there is to say since it was last asked. */
  news(): string[] {
    const { told, controller } = this;
    const { host, stateNumber, view } = controller;
    if (view === told.view && stateNumber === told.stateNumber && this.asked) return [];
    this.told = this.now();
    const logged = host.battle.log
      .slice(told.stateNumber, stateNumber)
      .flatMap((entry) => this.entryLines(entry));
    return [...[...logged, ...this.moveLines(told.view, logged)].map(host.t), ...this.turnLines()];
  }
}
