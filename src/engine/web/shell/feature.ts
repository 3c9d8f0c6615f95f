import type { ComponentType } from 'react';
import type { Issue } from '../../contract/kinds/kind';
import type { Customization } from '../resource/customize';

export interface Screen {
  /** Without one, anyone who is signed in may open it. */
  permission?: string;
  Component: ComponentType;
}

export interface MenuItem {
  /** A message key. */
  title: string;
  path: string;
  /** Further addresses under which the entry is the active one. */
  aliases?: string[];
  icon: ComponentType<{ fontSize?: 'small' }>;
  order: number;
  group?: string;
  permission?: string;
  /** A further condition, such as a role. */
  when?(): boolean;
}

export interface RefusalProps {
  issue: Issue;
  retry(): void;
}

/** A tile of the dashboard, which counts rows and links to their list. */
export interface Count {
  entity: string;
  /** A message key, for a filtered count, which the entity's own label would not describe. */
  label?: string;
  filter?(): Record<string, unknown>;
  /** Needed beyond reading the entity. */
  permission?: string;
}

/** What a feature adds to the console. Load anything heavy with `lazy`. */
export interface Feature {
  screens?: (Screen & { path: string })[];
  home?: Screen;
  /** Sections of the dashboard, in rising `order`. Its own counts are at 10 and 30. */
  dashboard?: (Screen & { order: number })[];
  counts?: Count[];
  /** Where the "not found" screen leads this account, if not home. */
  fallbackPath?(): string | undefined;
  menu?: MenuItem[];
  customizations?: Customization[];
  /** Buttons in the header. */
  header?: ComponentType[];
  /** Entries of the avatar menu. */
  accountMenu?: ComponentType<{ close(): void }>[];
  /** Mounted for as long as the account is signed in: timers, sockets, dialogs that any screen can open. */
  background?: ComponentType[];
  /** By a 403's key: the screen that takes the console's place while the server refuses everything for that cause. */
  refusals?: Record<string, ComponentType<RefusalProps>>;
}

/** Filled in by the app, so that the shell names no feature. */
export const features: Feature[] = [];
