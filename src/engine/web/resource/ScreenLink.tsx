import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { hrefOf } from '../data/base-path';
import { useScreen } from './screen';

/** A link for a cell. The router's own would be drawn again, in every row, at each change of the address. */
export function ScreenLink(props: ComponentProps<'a'> & { href: string }): ReactNode {
  const { open } = useScreen();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(props.href);
  };
  return <a {...props} href={hrefOf(props.href)} onClick={follow} />;
}
