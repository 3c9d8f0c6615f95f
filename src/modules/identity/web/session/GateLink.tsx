import { go, hrefOf } from 'haven-console/gate';
import type { AnchorHTMLAttributes, MouseEvent, ReactNode } from 'react';

interface GateLinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: string;
  search?: string;
}

/** A link between pre-login screens. It keeps the query string, which says what the sign-in is for. */
export function GateLink({ to, search = location.search, ...anchor }: GateLinkProps): ReactNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to + search);
  };
  return <a href={hrefOf(to + search)} onClick={follow} {...anchor} />;
}
