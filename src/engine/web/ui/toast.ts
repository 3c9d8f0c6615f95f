import type { ReactNode } from 'react';
import { signal } from './signal';

export type Tone = 'success' | 'error' | 'warning' | 'info';

export interface Notice {
  tone: Tone;
  text: ReactNode;
  /** A button beside the text. */
  action?: { label: string; run(): void };
}

export const TOAST_MS = 5000;

/** The one that is open comes first. */
export const toasts = signal<Notice[]>([]);

/** Replaces whatever is showing. Several texts are shown one after another. */
export const toast = (tone: Tone, ...texts: string[]): void => toasts.set(texts.map((text) => ({ tone, text })));

/** Stays above the main area until it is dismissed. */
export const banner = signal<Notice | undefined>(undefined);
