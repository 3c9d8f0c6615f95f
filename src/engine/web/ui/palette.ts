import { signal } from './signal';

export type Mode = 'light' | 'dark';

/** The one set of colours: CSS reads them as `var(--name)`, and the MUI theme is built from them. */
export const PALETTES = {
  light: {
    page: '#f6f4ee',
    surface: '#fffefb',
    tint: '#e6efe9',
    line: '#e0dcd0',
    outline: '#868c86',
    text: '#1f2a27',
    muted: '#56625d',
    accent: '#2b6a5d',
    onAccent: '#ffffff',
    error: '#b3372f',
    warning: '#8a5600',
    success: '#2c6e3a',
    info: '#2c608c',
    critical: '#84205a',
  },
  dark: {
    page: '#131a18',
    surface: '#1b2422',
    tint: '#243631',
    line: '#2f3b38',
    outline: '#73827c',
    text: '#e7ece8',
    muted: '#a5b3ad',
    accent: '#86cdb9',
    onAccent: '#0e201b',
    error: '#f59a90',
    warning: '#e8be72',
    success: '#8fd19e',
    info: '#92c1ea',
    critical: '#f09ccb',
  },
} satisfies Record<Mode, Record<string, string>>;

export const mode = signal<Mode>('light');

/** Paints the page in a mode without remembering it. */
export function showMode(next: Mode): void {
  const { style } = document.documentElement;
  for (const [name, color] of Object.entries(PALETTES[next])) style.setProperty(`--${name}`, color);
  style.colorScheme = next;
  mode.set(next);
}

export function preferredMode(): Mode {
  const chosen = sessionStorage.getItem('theme') ?? localStorage.getItem('theme');
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

export function toggleMode(): void {
  const next = mode.get() === 'light' ? 'dark' : 'light';
  for (const storage of [sessionStorage, localStorage]) storage.setItem('theme', next);
  showMode(next);
}
