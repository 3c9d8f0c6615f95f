import { Box, Button, TextField, Typography } from '@mui/material';
import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { config } from '../../data/config';
import { t } from '../../i18n';
import { Badge } from '../../ui/Badge';
import { PageHeader } from '../../ui/PageHeader';
import { useSignal } from '../../ui/signal';
import { connectNow, isConnected, sendOnSocket, useSocketMessage } from './connection';

/** Sends a text over the real socket, and lists what the server sends back. */
export default function ConnectionCheck(): ReactNode {
  const connected = useSignal(isConnected);
  const [text, setText] = useState('');
  const [echoes, setEchoes] = useState<{ text: string; ms: number }[]>([]);
  const sentAt = useRef(0);
  useSocketMessage<string>('ECHO', (echoed) => {
    const ms = Math.round(performance.now() - sentAt.current);
    setEchoes((before) => [...before, { text: echoed, ms }]);
  });
  const send = (event: SyntheticEvent): void => {
    event.preventDefault();
    sentAt.current = performance.now();
    if (sendOnSocket({ type: 'ECHO', data: text })) setText('');
  };
  const state = <Badge color={connected ? 'success' : 'error'}>{t(connected ? 'SOCKET.OPEN' : 'SOCKET.CLOSED')}</Badge>;
  return (
    <>
      <PageHeader title={t('SOCKET.CHECK')} aside={<span role="status">{state}</span>}>
        {!connected && config.SOCKET_URL && <Button onClick={connectNow}>{t('SOCKET.RECONNECT')}</Button>}
      </PageHeader>
      <Box className="panel" sx={{ display: 'grid', gap: 2, p: 2.5, maxWidth: 720 }}>
        <Typography color="textSecondary">{t(config.SOCKET_URL ? 'SOCKET.CHECK_HINT' : 'SOCKET.NO_URL')}</Typography>
        <Box component="form" onSubmit={send} sx={{ display: 'flex', gap: 1 }}>
          <TextField
            label={t('SOCKET.TEXT')}
            value={text}
            onChange={({ target }) => setText(target.value)}
            slotProps={{ htmlInput: { maxLength: 255 } }}
          />
          <Button type="submit" variant="contained" disabled={!connected || !text.trim()} sx={{ flex: 'none' }}>
            {t('SOCKET.SEND')}
          </Button>
        </Box>
        <Typography variant="h2">{t('SOCKET.RECEIVED')}</Typography>
        <Box role="log" aria-label={t('SOCKET.RECEIVED')} sx={{ overflowWrap: 'anywhere' }}>
          {echoes.map((echo, index) => (
            <div key={index}>
              {echo.text} <small className="muted">{t('SOCKET.ROUND_TRIP', { ms: echo.ms })}</small>
            </div>
          ))}
        </Box>
      </Box>
    </>
  );
}
