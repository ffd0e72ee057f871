import { isRecord } from '../../../src/engine/battle/commands.ts';
import type { Text } from '../../../src/text/text.ts';
import { say, stopAt, type Place } from '../problems.ts';

export const damaged = (place: Place, reason: Text) => stopAt(place, 'bad-map', { reason });

export type TiledFields = Record<string, unknown>;

/** Where each XML element stood. A part of a JSON file has only the place of the whole. */
export const PLACES = new WeakMap<object, Place>();

/** One part of a Tiled file, in the shape of its JSON format. Nothing in it is trusted. */
export class TiledNode {
  readonly place: Place;

  constructor(
    readonly fields: TiledFields,
    around: Place,
  ) {
    this.place = PLACES.get(fields) ?? around;
  }

  raw(name: string): unknown {
    return Object.hasOwn(this.fields, name) ? this.fields[name] : undefined;
  }

  text(name: string): string {
    const value = this.raw(name);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }

  number(name: string, fallback?: number): number {
    const found = this.text(name).trim();
    const value = found ? Number(found) : fallback;
    if (value !== undefined && Math.abs(value) < 2 ** 32) return value;
    throw damaged(this.place, say('tiled.number', { name, found }));
  }

  /** A whole number, `least` or more. */
  whole(name: string, least: number, fallback?: number): number {
    const value = this.number(name, fallback);
    if (Number.isInteger(value) && value >= least) return value;
    throw damaged(this.place, say('tiled.number', { name, found: this.text(name) }));
  }

  flag(name: string, fallback = false): boolean {
    const value = this.raw(name) ?? fallback;
    return ![false, 0, '0', 'false'].includes(value as string);
  }

  child(name: string): TiledNode | undefined {
    const value = this.raw(name);
    return isRecord(value) ? new TiledNode(value, this.place) : undefined;
  }

  /** Before Tiled 1.2, tiles were listed by id in an object. */
  list(name: string): TiledNode[] {
    const value = this.raw(name);
    const items: unknown[] = Array.isArray(value)
      ? value
      : Object.entries(isRecord(value) ? value : {}).map(
          ([id, item]) => ({ ...Object(item), id }) as TiledFields,
        );
    return items.filter(isRecord).map((item) => new TiledNode(item, this.place));
  }

  /** Its properties by lower-case name, with the members of its class properties. */
  properties(): Map<string, string> {
    const found = new Map<string, string>();
    const value = this.raw('properties');
    const pairs = Array.isArray(value)
      ? this.list('properties').map((each) => [each.text('name'), each.raw('value')] as const)
      : Object.entries(isRecord(value) ? value : {});
    for (const [name, inner] of pairs) {
      const key = name.trim().toLowerCase();
      const items = [inner]
        .flat()
        .map((item: unknown) => (Array.isArray(inner) && isRecord(item) ? item.value : item));
      if (isRecord(inner)) pairs.push(...Object.entries(inner).slice(0, 100));
      else if (!found.has(key)) {
        found.set(key, items.filter((item) => typeof item !== 'object').join(', '));
      }
    }
    return found;
  }
}
