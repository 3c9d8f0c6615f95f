import { Box } from '@mui/material';
import { t } from 'haven-console/web';
import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** Drawn here, so the secret goes to no other service. It is black on white in both themes, for the camera's sake. */
export function OtpSecret({ url }: { url: string }): ReactNode {
  const { data, size } = encode(url, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', gap: 1, textAlign: 'center' }}>
      <svg
        role="img"
        aria-label={t('FACTORS.QR')}
        width={220}
        viewBox={`0 0 ${size} ${size}`}
        shapeRendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={squares} />
      </svg>
      <small className="muted">{t('FACTORS.SECRET')}</small>
      <Box component="code" sx={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
        {new URL(url).searchParams.get('secret')}
      </Box>
    </Box>
  );
}
