import { Box, IconButton, InputAdornment, TextField } from '@mui/material';
import { editors, frameOf, Glyph, labelOf, t, type FilterProps, type InputProps } from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { needsOf, passwordHelp } from '../session/checks';
import type { User } from './actions';
import { Status, userField } from './cells';

function NewPassword(props: InputProps<string>): ReactNode {
  const [isShown, setShown] = useState(false);
  const needs = props.value && needsOf(props.value);
  const error = needs ? t('VALIDATION.WEAK_PASSWORD', { needs }) : props.error;
  const toggle = t(isShown ? 'LOGIN.HIDE_PASSWORD' : 'LOGIN.SHOW_PASSWORD');
  const endAdornment = (
    <InputAdornment position="end">
      <IconButton edge="end" size="small" aria-label={toggle} onClick={() => setShown(!isShown)}>
        <Glyph name={isShown ? 'eyeOff' : 'eye'} />
      </IconButton>
    </InputAdornment>
  );
  return (
    <TextField
      {...frameOf({ ...props, error })}
      type={isShown ? 'text' : 'password'}
      autoComplete="new-password"
      value={props.value}
      helperText={props.value ? [error, passwordHelp()].filter(Boolean).join('. ') : t('USER.PASSWORD_HINT')}
      slotProps={{ input: { endAdornment } }}
      onChange={({ target }) => props.onChange(target.value)}
    />
  );
}

/** What the form of an existing account shows of the credentials, which only their owner changes. */
function Credentials({ user }: { user: User }): ReactNode {
  const facts = {
    status: <Status record={user} />,
    password: t(user.hasPassword === false ? 'USER.PASSWORD_UNSET' : 'USER.PASSWORD_SET'),
    twoFactor: t(user.twoFactor ? 'FIELD.YES' : 'FIELD.NO'),
  };
  return (
    <dl className="details">
      {Object.entries(facts).map(([name, fact]) => (
        <Box key={name} sx={{ display: 'contents' }}>
          <dt>{labelOf(userField(name).label)}</dt>
          <dd>{fact}</dd>
        </Box>
      ))}
    </dl>
  );
}

export const PasswordInput = (props: InputProps<string>): ReactNode =>
  props.record ? <Credentials user={props.record as User} /> : <NewPassword {...props} />;

export function IterationsInput(props: InputProps): ReactNode {
  return <editors.integer.Input {...props} disabled={Boolean(props.record)} />;
}

/** The status stands for two columns, so it takes the place of their filters. */
export function StatusFilter(props: FilterProps): ReactNode {
  const { Filter } = editors.enum;
  return Filter && <Filter {...props} field={userField('status')} />;
}
