import type { ComponentType } from 'react';

export interface PageProps {
  params: Record<string, string>;
}

/** A screen outside the console. It uses neither MUI nor react-admin, so that it is usable before they load. */
export interface GatePage {
  /** Matched without regard to case. `:name` takes one segment. */
  path: string;
  Component: ComponentType<PageProps>;
  /** Someone who is signed in is sent on to the console, where a banner offers to sign out and come back. */
  signedOutOnly?: boolean;
}

/** What a feature adds before sign-in. */
export interface GateFeature {
  pages?: GatePage[];
  /** Links in the footer of every screen: each address, with the key of its title. */
  footerLinks?: Record<string, string>;
}

/** Filled in by `startConsole`. */
export const gateFeatures: GateFeature[] = [];

export function matchPage(pages: GatePage[], pathname: string): (GatePage & PageProps) | undefined {
  for (const page of pages) {
    const match = new RegExp(`^${page.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`, 'i').exec(pathname);
    if (match) return { ...page, params: { ...match.groups } };
  }
  return undefined;
}
