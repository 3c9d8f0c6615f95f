import { TextField } from '@mui/material';
import { frameOf, type InputProps } from 'haven-console/web';
import { useId, type ReactNode } from 'react';
import { SUPPORTED_PLATFORMS } from '../../contract/platforms';

export default function PlatformNameInput(props: InputProps<string>): ReactNode {
  const list = useId();
  return (
    <>
      <TextField
        {...frameOf(props)}
        value={props.value}
        onChange={({ target }) => props.onChange(target.value)}
        slotProps={{ htmlInput: { list } }}
      />
      <datalist id={list}>
        {SUPPORTED_PLATFORMS.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
