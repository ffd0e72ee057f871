import { MODULE } from './names.ts';

export type Automation = 'enforce' | 'warn' | 'free';

const named = (key: string) => ({
  name: `SANDTABLE.settings.${key}.name`,
  hint: `SANDTABLE.settings.${key}.hint`,
  config: true,
});

/** `onChange` is called when what users may do has changed. */
export function registerSettings(onChange: () => void): void {
  game.settings.register(MODULE, 'automation', {
    ...named('automation'),
    scope: 'world',
    type: String,
    choices: {
      enforce: 'SANDTABLE.settings.automation.enforce',
      warn: 'SANDTABLE.settings.automation.warn',
      free: 'SANDTABLE.settings.automation.free',
    },
    default: 'enforce',
    onChange,
  });
  game.settings.register(MODULE, 'realDice', {
    ...named('real-dice'),
    scope: 'world',
    type: Boolean,
    default: false,
    onChange,
  });
  game.settings.register(MODULE, 'announce', {
    ...named('announce'),
    scope: 'client',
    type: Boolean,
    default: true,
  });
}

export const automation = (): Automation => game.settings.get(MODULE, 'automation');
