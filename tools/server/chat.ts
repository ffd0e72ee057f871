import { EventEmitter } from 'node:events';
import { refusal } from '../../src/engine/refusal.ts';
import type { ChatLine } from '../../src/session/online/protocol.ts';
import type { Text } from '../../src/text/text.ts';
import type { BattleStore } from './battle-store.ts';
import { nth } from './database.ts';
import { Refused } from './refused.ts';
import type { Limits } from './limits.ts';

const MINUTE = 60_000;

/** One line, without the controls that could hide a part of it or turn round the text that follows. */
export const oneLine = (typed: string): string =>
  typed
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** A battle's chat, which every seat reads. */
export class Chat extends EventEmitter<{ said: [] }> {
  constructor(
    private readonly store: BattleStore,
    readonly lines: ChatLine[],
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** The table's own lines have no limit, so that a full chat cannot hide an umpire. */
  say(text: Text): Promise<void> {
    return this.add(() => ({ date: Date.now(), text }));
  }

  type(seat: string, text: string, { chatLines, chatRate }: Limits): Promise<void> {
    return this.add(() => {
      const date = Date.now();
      if (this.lines.length >= chatLines)
        throw new Refused(409, refusal('chat-full', { limit: chatLines }));
      const recent = this.lines.filter((line) => line.seat === seat && line.date > date - MINUTE);
      if (recent.length >= chatRate)
        throw new Refused(429, refusal('chat-too-fast', { limit: chatRate }));
      return { date, seat, text };
    });
  }

  /** The line is made when its turn to be written comes, so a limit counts all those before it. */
  private async add(lineOf: () => ChatLine): Promise<void> {
    let value: ChatLine;
    await this.store.update(
      ({ id }) => {
        value = lineOf();
        return [{}, { kind: 'chat', id: nth(id, this.lines.length), value }];
      },
      () => this.lines.push(value),
    );
    this.emit('said');
  }
}
