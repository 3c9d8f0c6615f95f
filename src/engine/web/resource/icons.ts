import type { SvgIcon } from '@mui/material';

/** Filled in by `consoleOf`. */
export const icons: Record<string, typeof SvgIcon> = {};

export const iconNamed = (name: string): typeof SvgIcon => icons[name] as typeof SvgIcon;
