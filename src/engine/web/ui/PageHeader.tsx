import { Box, Typography } from '@mui/material';
import { useEffectEvent, useLayoutEffect, type ReactNode } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { useTitle } from './use-title';

interface PageHeaderProps {
  title: string;
  /** Stands beside the title, such as a count. */
  aside?: ReactNode;
  /** The page's actions. */
  children?: ReactNode;
}

export function PageHeader({ title, aside, children }: PageHeaderProps): ReactNode {
  useTitle(title);
  const arrival = useNavigationType();
  // A new page starts at its top. After Back, the browser restores the place.
  const startAtTop = useEffectEvent(() => arrival !== NavigationType.Pop && scrollTo(0, 0));
  useLayoutEffect(() => void startAtTop(), [title]);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mb: 2, minHeight: 40 }}>
      <Typography variant="h1">{title}</Typography>
      {aside}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, ml: 'auto' }}>{children}</Box>
    </Box>
  );
}
