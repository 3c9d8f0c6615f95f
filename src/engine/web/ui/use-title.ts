import { useEffect } from 'react';
import { product } from '../data/product';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${product.name} Console`;
  }, [title]);
}
