/** The console may live below a path, such as `/admin`. All other code writes addresses as they are at the root. */
import { withoutBase } from '../../contract/base-path';

/** The folder that holds `assets/`, so one build serves at any path. Empty at the root. */
export const basePath = /\/\/[^/]+(.*)\/assets\/[^/]+\.js$/.exec(import.meta.url)?.[1] ?? '';

/** For an `href`, a `src` or `fetch`. The router, `go` and `call` do this themselves. A full URL stays as it is. */
export const hrefOf = (address: string): string => (/^\/(?!\/)/.test(address) ? basePath + address : address);

export const currentPath = (): string => withoutBase(basePath, location.pathname);

/** `/admin`, and an address without the path, as when the server is reached past its proxy, move below `/admin/`. */
export function moveBelowBase(): void {
  if (!location.pathname.startsWith(`${basePath}/`))
    history.replaceState(null, '', basePath + currentPath() + location.search + location.hash);
}
