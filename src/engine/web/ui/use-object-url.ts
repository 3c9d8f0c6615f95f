import { useEffect, useState } from 'react';

/** An address at which to show a file: its own if it is stored, or a temporary one if it was just chosen. */
export function useObjectUrl(source: Blob | string | null | undefined): string | undefined {
  const [made, setMade] = useState<{ source: Blob; url: string }>();
  useEffect(() => {
    if (!(source instanceof Blob)) return undefined;
    const url = URL.createObjectURL(source);
    setMade({ source, url });
    return () => URL.revokeObjectURL(url);
  }, [source]);
  if (source instanceof Blob) return made?.source === source ? made.url : undefined;
  return source ?? undefined;
}
