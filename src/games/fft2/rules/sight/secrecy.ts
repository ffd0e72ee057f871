import { onMap } from '../../../../engine/battle/state.ts';
import type { DiceCard } from '../../../../engine/battle/dice-card.ts';
import { msg, type Text } from '../../../../text/text.ts';
import { is, type Fft2Position, type Stand } from '../position.ts';
import { isPublic } from './exposure.ts';

/** With no side, whether a spectator sees it. Players can read what spectators do, so that is the least. */
export function isSeenBy(stand: Stand, side: string | undefined): boolean {
  if (stand.side === side) return true;
  return onMap(stand) && (side === undefined ? isPublic(stand) : is(stand, 'spotted'));
}

/** A passenger gives itself away by firing from a carrier that is seen. */
function isKnown(position: Fft2Position, stand: Stand): boolean {
  const carrier = position.stand(stand.carrier);
  return isPublic(stand) || (!!carrier && isPublic(carrier) && is(stand, 'fired'));
}

/** An attack's card names no hidden firer, such as one that fires through smoke. */
export function withoutSecrets(position: Fft2Position, card: DiceCard, target: Stand): DiceCard {
  const { units } = position.state;
  const nameOf = (stand: Stand): string => JSON.stringify(position.name(stand));
  const secrets = new Set(units.map(nameOf));
  for (const stand of units)
    if (stand.id === target.id || isKnown(position, stand)) secrets.delete(nameOf(stand));

  const hide = (text: Text): Text => {
    if (secrets.has(JSON.stringify(text))) return msg('fft2.unspotted');
    if (Array.isArray(text)) return text.map(hide);
    if (typeof text === 'string' || !('key' in text) || !text.args) return text;
    const args = Object.entries(text.args).map(
      ([name, value]) => [name, typeof value === 'number' ? value : hide(value)] as const,
    );
    return { ...text, args: Object.fromEntries(args) };
  };
  return {
    title: hide(card.title),
    pools: card.pools.map((pool) => ({
      ...pool,
      label: hide(pool.label),
      modifiers: pool.modifiers.map((each) => ({ ...each, source: hide(each.source) })),
    })),
    results: card.results.map(hide),
  };
}
