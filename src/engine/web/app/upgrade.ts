/** A tab that is left open across an upgrade reloads itself, as soon as that would lose nothing. */
import { hrefOf } from '../data/base-path';

const ASK_EVERY_MS = 60_000;
const WAIT_MS = 1000;

/** The entry's name holds a hash that changes with any script of the build. */
const buildOf = (page: Document): string | undefined =>
  page.querySelector('script[type="module"][src]')?.getAttribute('src') ?? undefined;

/** Asks for the page itself, so that it works on any host of static files. */
async function servedBuild(): Promise<string | undefined> {
  const answer = await fetch(hrefOf('/index.html'), { cache: 'no-store' });
  return answer.ok ? buildOf(new DOMParser().parseFromString(await answer.text(), 'text/html')) : undefined;
}

export function reloadOnUpgrade(): void {
  const own = buildOf(document);
  const typedIn = new Set<HTMLInputElement>();
  let waiting: number | undefined;

  function forgetEmptied(): void {
    for (const field of typedIn) if (!field.isConnected || field.value === '') typedIn.delete(field);
  }

  function hasUnsavedWork(): boolean {
    forgetEmptied();
    return typedIn.size > 0 || document.querySelector('[role="dialog"], dialog[open]') !== null;
  }

  function reloadWhenFree(): void {
    clearTimeout(waiting);
    if (hasUnsavedWork() || !navigator.onLine) waiting = window.setTimeout(reloadWhenFree, WAIT_MS);
    else location.reload();
  }

  async function ask(): Promise<void> {
    const served = document.hidden ? undefined : await servedBuild().catch(() => undefined);
    if (served && served !== own) reloadWhenFree();
  }

  // A search is kept in the address, and a tick is not typing.
  addEventListener('input', ({ target }) => {
    const field = target as HTMLInputElement;
    if (!['search', 'checkbox', 'radio', 'select-one'].includes(field.type)) typedIn.add(field);
    forgetEmptied();
  });
  // Vite's event says that a part of this build is no longer there to load.
  for (const event of ['focus', 'visibilitychange', 'online', 'vite:preloadError'])
    addEventListener(event, () => void ask());
  setInterval(() => void ask(), ASK_EVERY_MS);
}
