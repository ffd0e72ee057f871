// How one person likes to play. The browser keeps it, apart from any battle.
import { remember, remembered } from './storage.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
/** What can be drawn over the map. Each has a switch of its own. */
export const OVERLAYS = ['sight', 'reach', 'costs', 'ranges', 'facing', 'last-turn'] as const;
/** `overrides` offers to do what the rules refuse, in a battle against the computer. */
export const SWITCHES = ['follow', 'sound', 'overrides'] as const;

export type Switch = (typeof OVERLAYS)[number] | (typeof SWITCHES)[number];

export type Preferences = Readonly<Record<Switch, boolean> & { speed: (typeof SPEEDS)[number] }>;

const DEFAULTS: Preferences = {
  speed: 'normal',
  follow: true,
  sound: true,
  overrides: false,
  sight: true,
  reach: true,
  costs: true,
  ranges: true,
  facing: true,
  'last-turn': true,
};

function stored(): Preferences {
  const kept = (name: string) => remembered(`sandtable.${name}`);
  const switches = [...OVERLAYS, ...SWITCHES].flatMap((name) => {
    const word = kept(name);
    return word === null ? [] : [[name, word === 'true'] as const];
  });
  const speed = SPEEDS.find((each) => each === kept('speed')) ?? DEFAULTS.speed;
  return { ...DEFAULTS, ...Object.fromEntries(switches), speed };
}

let current: Preferences | undefined;

/** The same object until something is changed, so a view can tell when to draw again. */
export const preferences = (): Preferences => (current ??= stored());

/** This one is the system's setting, and not ours. */
export const wantsLessMotion = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  current = { ...preferences(), [name]: value };
  remember(`sandtable.${name}`, String(value));
}
