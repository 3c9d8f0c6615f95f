import { Box, Button, TextField, Typography } from '@mui/material';
import { startStaffLink } from 'haven-console/client';
import { session, t, useAction, useSignal, type Records } from 'haven-console/web';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { iterationsOf, travelling } from '../../identity/web/gate';
import { leaveFor } from './trip';

function LinkForm({ email }: { email: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const needsPassword = !useSignal(session)?.user.passwordless;
  const link = useAction(async () => {
    const password = travelling(email, typed, await iterationsOf(email));
    leaveFor((await startStaffLink({ password })).response, true);
  });
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void link.run();
  }
  return (
    <Box component="form" noValidate onSubmit={submit} sx={{ display: 'grid', gap: 2, mt: 2, justifyItems: 'start' }}>
      {needsPassword && (
        <TextField
          fullWidth
          type="password"
          label={t('STAFF.PASSWORD_HERE')}
          autoComplete="current-password"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <Button type="submit" variant="outlined" disabled={link.isPending || (needsPassword && !typed)}>
        {t('STAFF.LINK_OWN')}
      </Button>
    </Box>
  );
}

export default function OwnLink({ user }: { user: Records['user'] }): ReactNode {
  const isLinked = user.staffSignIn === 'linked';
  return (
    <Box role="group" aria-label={t('STAFF.TITLE')} sx={{ mt: 3, pt: 2, borderTop: 1, borderColor: 'divider' }}>
      <Typography variant="h3">{t('STAFF.TITLE')}</Typography>
      <Typography color="textSecondary" sx={{ mt: 0.5, fontSize: 14 }}>
        {t(isLinked ? 'STAFF.IS_LINKED' : 'STAFF.LINK_HINT')}
      </Typography>
      {!isLinked && <LinkForm email={user.email} />}
    </Box>
  );
}
