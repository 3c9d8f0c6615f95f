import { Autocomplete, TextField } from '@mui/material';
import { choiceList, entityNamed, frameOf, listIn, useChoices, type InputProps } from 'haven-console/web';
import { useState, type ReactNode } from 'react';

/** One of the content's emotions, or any other word. The mobile app may have stored it as JSON array text. */
export default function EmotionInput(props: InputProps<string>): ReactNode {
  const { field, value, record, onChange } = props;
  const [isOpen, setOpen] = useState(false);
  const choices = useChoices(entityNamed(field.suggest as string), isOpen);
  return (
    <Autocomplete
      {...choiceList(choices)}
      freeSolo
      disabled={props.disabled}
      value={null}
      inputValue={value === record?.emotion ? listIn(value).join(', ') : value}
      options={choices.records.map(({ title }) => String(title))}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      onChange={(_event, chosen) => onChange(chosen ?? '')}
      onInputChange={(_event, text, reason) => {
        if (reason !== 'input' && reason !== 'clear') return;
        onChange(text);
        choices.search(text);
      }}
      renderInput={(params) => <TextField {...params} {...frameOf(props)} size="small" />}
    />
  );
}
