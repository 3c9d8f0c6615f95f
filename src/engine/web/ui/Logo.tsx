import type { ReactNode } from 'react';
import { product } from '../data/product';

/** The build puts a small picture into the script itself, so that it costs the sign-in screen no request. */
export const Logo = (): ReactNode => (
  <span className="logo">
    <img src={product.logo} height={32} alt="" />
    {product.name}
  </span>
);
