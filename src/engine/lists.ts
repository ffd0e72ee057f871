export const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);

/** The items of `list` that `others` lacks, with repeats counted. */
export function less(list: readonly string[], others: readonly string[]): string[] {
  const left = [...list];
  for (const item of others) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}
