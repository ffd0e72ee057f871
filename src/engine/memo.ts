// States and units never change in place, so what is worked out from one can be kept.

interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The value stored under `key`, made first if there is none. */
export function getOrCreate<K, V>(store: Store<K, V>, key: K, make: (key: K) => V): V {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = make(key)));
  return value;
}

/** A store of the last few keys. A battle holds all its past states, so a WeakMap would only grow. */
export class Recent<K, V> implements Store<K, V> {
  private readonly values = new Map<K, V>();

  constructor(private readonly room = 8) {}

  get(key: K): V | undefined {
    return this.values.get(key);
  }

  set(key: K, value: V): void {
    this.values.set(key, value);
    if (this.values.size > this.room) this.values.delete(this.values.keys().next().value as K);
  }
}

export function grouped<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) getOrCreate(groups, keyOf(item), (): T[] => []).push(item);
  return groups;
}

/** The first of the items with each key. */
export function firstOfEach<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  return [...grouped(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}
