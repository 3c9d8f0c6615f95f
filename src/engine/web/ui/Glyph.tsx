import type { ReactNode } from 'react';

const STROKES = {
  close: 'M6 6l12 12M18 6L6 18',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  remove: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
  more: 'M12 5v1M12 11.5v1M12 18v1',
  grip: 'M9 6v.1M9 12v.1M9 18v.1M15 6v.1M15 12v.1M15 18v.1',
  check: 'M5 13l4 4L19 7',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  play: 'M8 5l11 7-11 7z',
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  first: 'M17 7l-5 5 5 5M7 7v10',
  previous: 'M14 7l-5 5 5 5',
  next: 'M10 7l5 5-5 5',
  last: 'M7 7l5 5-5 5M17 7v10',
  eye: 'M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  eyeOff: 'M2 12q10-13 20 0-10 13-20 0zM4 20L20 4',
  moon: 'M20 14A8 8 0 1110 4a7 7 0 0010 10z',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5',
};

/** An icon for where MUI's are too heavy: the sign-in screens, and a grid's rows and pager. */
export function Glyph({ name, size = 19 }: { name: keyof typeof STROKES; size?: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={STROKES[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
