import { EventEmitter } from 'node:events';
import type { ChatLine } from '../../src/session/online/protocol.ts';
import type { Text } from '../../src/text/text.ts';
import type { BattleStore } from './battle-store.ts';
import { nth } from './database.ts';

/** A battle's chat, which every seat reads. */
export class Chat extends EventEmitter<{ said: [] }> {
  constructor(
    private readonly store: BattleStore,
    readonly lines: ChatLine[],
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** With no seat, the table itself says it. */
  async say(text: Text, seat?: string): Promise<void> {
    const value = { date: Date.now(), seat, text };
    await this.store.update(
      ({ id }) => [{}, { kind: 'chat', id: nth(id, this.lines.length), value }],
      () => this.lines.push(value),
    );
    this.emit('said');
  }
}
