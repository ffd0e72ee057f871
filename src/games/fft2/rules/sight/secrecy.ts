import type { DiceCard } from '../../../../engine/battle/dice-card.ts';
import { msg } from '../../../../text/messages.ts';
import type { Text } from '../../../../text/text.ts';
import { is, type Position, type Stand } from '../position.ts';

/** A passenger gives itself away by firing from a spotted carrier. */
function isKnown(position: Position, stand: Stand): boolean {
  const carrier = position.stand(stand.carrier);
  return is(stand, 'spotted') || (!!carrier && is(carrier, 'spotted') && is(stand, 'fired'));
}

/** A card that both sides read names no unspotted stand, such as one that fires through smoke. */
export function withoutSecrets(position: Position, card: DiceCard): DiceCard {
  const { units } = position.state;
  const nameOf = (stand: Stand): string => JSON.stringify(position.name(stand));
  const secrets = new Set(units.map(nameOf));
  for (const stand of units) if (isKnown(position, stand)) secrets.delete(nameOf(stand));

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
