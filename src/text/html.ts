/** Markup that we wrote. Any other string put into `markup` is escaped. */
export class Html {
  constructor(readonly source: string) {}
}

type Interpolated = Html | string | number | false | undefined | readonly Interpolated[];

const ENTITIES = new Map(
  Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' }),
);

/**
 * Foundry looks for `@UUID[…]`, `[[…]]` and web addresses in text after entities are decoded, so
 * escaping is not enough. An invisible word joiner breaks each pattern and leaves the look alone.
 */
export const inert = (text: string): string =>
  text.replace(/(?=\[)|(?<=:)(?=\/\/)|(?<=www)(?=\.)/gi, '\u2060');

/** For the names of documents and modules, which Foundry and other modules show in many ways. */
export const inertName = (text: string): string =>
  inert(text).replaceAll('<', '‹').replaceAll('>', '›').replaceAll('"', '”');

function sourceOf(part: Interpolated): string {
  if (part instanceof Html) return part.source;
  if (typeof part === 'object') return part.map(sourceOf).join('');
  if (part === false || part === undefined) return '';
  return inert(String(part)).replace(/[&<>"']/g, (sign) => ENTITIES.get(sign) ?? sign);
}

/** A template that escapes its values. Formatters would re-indent it if it were named `html`. */
export function markup(strings: TemplateStringsArray, ...parts: Interpolated[]): Html {
  return new Html(strings.map((text, index) => text + sourceOf(parts[index])).join(''));
}
