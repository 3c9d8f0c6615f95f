import { createTheme, ThemeProvider, type Theme } from '@mui/material/styles';
import { useMemo, type ReactNode } from 'react';
import { mode, PALETTES, type Mode } from './palette';
import { useSignal } from './signal';

function themeOf(shade: Mode): Theme {
  const colors = PALETTES[shade];
  const tone = (main: string): { main: string; contrastText: string } => ({ main, contrastText: colors.onAccent });
  const outlined = { border: `1px solid ${colors.line}` };
  return createTheme({
    palette: {
      mode: shade,
      primary: tone(colors.accent),
      error: tone(colors.error),
      warning: tone(colors.warning),
      success: tone(colors.success),
      info: tone(colors.info),
      background: { default: colors.page, paper: colors.surface },
      text: { primary: colors.text, secondary: colors.muted },
      divider: colors.line,
    },
    shape: { borderRadius: 10 },
    typography: {
      fontFamily: 'inherit',
      h1: { fontSize: 24, fontWeight: 650, letterSpacing: '-0.015em' },
      h2: { fontSize: 18, fontWeight: 650 },
      h3: { fontSize: 15, fontWeight: 650 },
      body1: { fontSize: 15 },
      button: { textTransform: 'none', fontWeight: 600 },
    },
    components: {
      MuiButtonBase: {
        defaultProps: { disableRipple: true },
        styleOverrides: { root: { '&.Mui-focusVisible': { outline: `2px solid ${colors.accent}`, outlineOffset: 1 } } },
      },
      MuiButton: { defaultProps: { disableElevation: true } },
      MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
      // A shadow alone does not set a menu off from a dark page.
      MuiPopover: { styleOverrides: { paper: outlined } },
      MuiAutocomplete: { styleOverrides: { paper: outlined } },
      MuiTextField: { defaultProps: { size: 'small', fullWidth: true } },
      MuiOutlinedInput: { styleOverrides: { notchedOutline: { borderColor: colors.outline } } },
      MuiDialog: {
        defaultProps: { fullWidth: true, transitionDuration: 120, slotProps: { transition: { appear: false } } },
      },
      MuiDialogTitle: { styleOverrides: { root: { fontSize: 18, fontWeight: 650, overflowWrap: 'anywhere' } } },
      MuiDialogActions: { styleOverrides: { root: { padding: '12px 24px 20px' } } },
    },
  });
}

/** Gives MUI the console's look. A pre-login screen that loads a MUI part wraps it in this too. */
export function Themed({ children }: { children: ReactNode }): ReactNode {
  const shade = useSignal(mode);
  return <ThemeProvider theme={useMemo(() => themeOf(shade), [shade])}>{children}</ThemeProvider>;
}
