import type { StoredBattle } from '../battle/store.ts';
import { isCardOf, type Posting } from './chat.ts';

/** Milliseconds. Dice that never land must not stop the battle. */
const TIMEOUT = 6000;

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** It draws nothing in a tab that is not shown. */
export function diceSoNice(): DiceSoNice | undefined {
  return document.hidden ? undefined : (game as { dice3d?: DiceSoNice }).dice3d;
}

/** Resolves when the card's dice have landed on this screen. The card may not have been posted yet. */
export function diceLanded(stored: StoredBattle, posting: Posting): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      Hooks.off('createChatMessage', hook);
      resolve();
    };
    const watch = (message?: ChatMessage): void => {
      if (!message || !isCardOf(message, stored, posting)) return;
      // Its own listener may come after ours.
      setTimeout(() => {
        const landing = diceSoNice()?.waitFor3DAnimationByMessageID(message.id ?? '');
        void Promise.resolve(landing).then(done, done);
      });
    };
    const timer = setTimeout(done, TIMEOUT);
    const hook = Hooks.on('createChatMessage', (message) => watch(message));
    watch(game.messages.contents.findLast((message) => isCardOf(message, stored, posting)));
  });
}
