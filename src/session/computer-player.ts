import type { Battle } from '../engine/battle/battle.ts';
import type { Refusal } from '../engine/refusal.ts';
import { msg, type Text } from '../text/text.ts';
import type { Update } from './feed/feed.ts';
import { feedOf } from './feed/filter.ts';
import { UMPIRE } from './feed/viewer.ts';
import type { SessionHost } from './host.ts';
import type { Request } from './request.ts';
import { playerViewIn } from './seat.ts';

/** After this many moves and rolls in a row it no longer pauses, and playback groups the rest of its turn. */
const PACED = 4;

/** Plays the computer's sides, at a pace that people can follow. */
export class ComputerPlayer {
  private readonly battle: Battle;
  /** The state number of the decision that it has taken up, and why it gave that up, if it did. */
  private attempt?: { stateNumber: number; failure?: Text };

  constructor(
    private readonly host: SessionHost,
    private readonly submit: (request: Request) => Promise<Refusal | undefined>,
  ) {
    this.battle = host.store.battle;
  }

  /** The side whose decision the battle waits for, if it is the computer's. */
  private get side(): string | undefined {
    const { state, computer } = this.battle;
    const { kind, side = '' } = state.prompt ?? {};
    return kind === 'decision' && computer.includes(side) ? side : undefined;
  }

  /** Why it is not making its decision, until it is told to go on. */
  get stopped(): Text | undefined {
    const { attempt, battle } = this;
    if (this.side === undefined) return undefined;
    if (attempt?.stateNumber === battle.stateNumber) return attempt.failure;
    // It would otherwise play again at once, and a GM could never undo past its turn.
    const last = battle.log.at(-1)?.command;
    return last?.type === 'undo' && last.side === undefined ? msg('computer.undone') : undefined;
  }

  /** To be called whenever the position, or who plays, has changed. */
  follow(): void {
    if (this.attempt?.stateNumber !== this.battle.stateNumber && !this.stopped) this.goOn();
  }

  goOn(): void {
    const { side, battle, host } = this;
    if (side === undefined) return;
    const attempt: ComputerPlayer['attempt'] = { stateNumber: battle.stateNumber };
    this.attempt = attempt;
    const isWanted = () =>
      battle.stateNumber === attempt.stateNumber && this.side === side && host.isAuthority();
    const fail = (failure: Text, cause: unknown): void => {
      console.warn('Sandtable:', cause);
      attempt.failure = failure;
      host.report('computer-stopped', cause);
    };
    this.decide(side, isWanted).then(
      (refused) => {
        if (refused && isWanted()) fail(msg('computer.refused', { why: refused.text }), refused);
        else if (this.attempt === attempt) {
          // It was called off, and this window may have got the side back meanwhile.
          this.attempt = undefined;
          if (isWanted()) this.goOn();
        }
      },
      (error: unknown) => fail(msg('computer.failed'), error),
    );
  }

  private async decide(side: string, isWanted: () => boolean): Promise<Refusal | undefined> {
    const { battle, host } = this;
    const { stateNumber } = battle;
    const [decision] = await Promise.all([
      host.opponent(playerViewIn(feedOf(battle, side), side), stateNumber, isWanted),
      host.clock.wait(this.pause()),
    ]);
    if (!decision || !isWanted()) return undefined;
    const command = { type: 'decide', side, answers: decision.answers };
    return this.submit({ request: `computer${stateNumber}`, command, stateNumber });
  }

  /** It goes by what the people's side saw of the last command, so the wait tells them nothing. */
  private pause(): number {
    const { battle, host } = this;
    const people = battle.setup.scenario.sides.find(({ id }) => !battle.computer.includes(id));
    const { updates } = feedOf(battle, people?.id ?? UMPIRE);
    const run = updates.slice(updates.findLastIndex(({ own }) => own) + 1);
    const watched = ({ happenings }: Update) =>
      happenings.some(({ type }) => type === 'moved' || type === 'rolled');
    if (people && run.filter(watched).length > PACED) return 0;
    const seen = updates
      .slice(updates.findLastIndex(({ cause }) => cause !== 'roll'))
      .flatMap(({ happenings }) => happenings.map(({ type }) => type));
    if (seen.includes('rolled')) return host.pauses.roll;
    return seen.includes('moved') ? host.pauses.move : 0;
  }
}
