import { useState, type ReactNode } from 'react';

interface FoldProps {
  summary: ReactNode;
  startsOpen?: boolean;
  className?: string;
  /** Called only while it is open: there are hundreds of calls, and a schema may hold itself. */
  children(): ReactNode;
}

export function Fold({ summary, startsOpen = false, className, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      className={className}
      open={isOpen}
      onToggle={({ target, currentTarget }) => target === currentTarget && setOpen(currentTarget.open)}
    >
      <summary>{summary}</summary>
      {isOpen && children()}
    </details>
  );
}
