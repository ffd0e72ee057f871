// The address at which friends reach the table.

/** Such an address leads each machine to itself. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/** The page asks for its files beside itself, so a folder's address must end in a slash. */
export function tableAt(address: string): URL {
  const { origin, pathname } = new URL(address);
  return new URL(origin + pathname.replace(/\/index\.html$|\/?$/, '/'));
}
