import type { ReactNode } from 'react';
import mark from './logo.svg';

export function Logo(): ReactNode {
  return (
    <span className="logo">
      <img src={mark} width={32} height={32} alt="" />
      Haven
    </span>
  );
}
