import type { ReactNode } from 'react';

/** The mark of `logo.svg`, the tab's icon. As an image it would cost the sign-in screen a request and a second paint. */
export function Logo(): ReactNode {
  return (
    <span className="logo">
      <svg width={32} height={32} viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="9" fill="#2b6a5d" />
        <path
          d="M8.5 24v-8.5a7.5 7.5 0 0 1 15 0V24"
          fill="none"
          stroke="#f6f4ee"
          strokeWidth="2.6"
          strokeLinecap="round"
        />
        <circle cx="16" cy="19" r="3.2" fill="#f0c987" />
      </svg>
      Haven
    </span>
  );
}
