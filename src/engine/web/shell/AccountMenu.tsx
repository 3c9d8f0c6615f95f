import { Avatar, IconButton, ListSubheader, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { askAndSignOut } from '../data/auth-provider';
import { session } from '../data/session';
import { t } from '../i18n';
import { useSignal } from '../ui/signal';
import { deferred } from '../ui/deferred';
import { features } from './feature';

export function AccountMenu(): ReactNode {
  const { firstName = '', lastName = '', email, avatar } = useSignal(session)?.user ?? {};
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  return (
    <>
      <IconButton
        aria-label={t('SHELL.ACCOUNT')}
        aria-haspopup="menu"
        size="small"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <Avatar
          src={avatar}
          alt=""
          sx={{ width: 34, height: 34, fontSize: 14, bgcolor: 'primary.main', color: 'primary.contrastText' }}
        >
          {[firstName, lastName].map(([initial]) => initial).join('')}
        </Avatar>
      </IconButton>
      <deferred.Menu open={Boolean(anchor)} anchorEl={anchor} onClose={close}>
        <ListSubheader role="presentation" sx={{ py: 1, lineHeight: 1.4 }}>
          <strong>
            {firstName} {lastName}
          </strong>
          <br />
          {email}
        </ListSubheader>
        {features
          .flatMap(({ accountMenu = [] }) => accountMenu)
          .map((Item, index) => (
            <Item key={index} close={close} />
          ))}
        <MenuItem
          onClick={() => {
            close();
            void askAndSignOut();
          }}
        >
          {t('SHELL.LOGOUT')}
        </MenuItem>
      </deferred.Menu>
    </>
  );
}
