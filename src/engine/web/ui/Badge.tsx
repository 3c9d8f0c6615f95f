import type { CSSProperties, ReactNode } from 'react';

/** `color` is a name from the palette, or one of the severities and states that stand for one. */
const MEANINGS: Record<string, string> = {
  low: 'success',
  medium: 'warning',
  high: 'error',
  notes: 'muted',
  initiated: 'info',
  inProgress: 'warning',
  completed: 'success',
  cancelled: 'muted',
};

export function Badge({ color = 'muted', children }: { color?: string; children: ReactNode }): ReactNode {
  return (
    <span className="badge" style={{ '--tone': `var(--${MEANINGS[color] ?? color})` } as CSSProperties}>
      {children}
    </span>
  );
}
