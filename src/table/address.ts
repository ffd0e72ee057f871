export const query = (): URLSearchParams => new URLSearchParams(location.search);

/** Keeps a choice in the page's address, where a reload finds it. */
export function setQuery(name: string, value: string | undefined): void {
  const address = new URL(location.href);
  if (value === undefined) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  if (address.href !== location.href) history.replaceState(null, '', address);
}
