import type { Battle } from '../engine/battle/battle.ts';
import type { Command } from '../engine/battle/commands.ts';
import type { Permission } from '../engine/game.ts';
import type { Translate } from '../text/translator.ts';
import type { ComputerHost } from './computer.ts';

/** What the interface needs from Foundry, or from the table. */
export interface Host {
  battle: Battle;
  t: Translate;
  /** Names the battle, where the turn clock should outlast a reload. */
  id?: string;
  /** The sides played at this screen. A GM who plays none sees everything. */
  sides(): string[];
  /** The side's divisions that other players hold. */
  othersOf?(side: string): string[];
  allows(leave: Permission): boolean;
  /** In free play, what the rules refuse is done without asking. */
  isFree?(): boolean;
  send(command: Command): void;
  /** Rolls the dice that are waiting to be entered by hand. */
  roll(): void;
  /** Absent where nothing is played. */
  computer?: ComputerHost;
  /** Something on screen should be drawn again. */
  changed(): void;
}
