import { Autocomplete, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { listIn } from '../../../contract/text-list';
import { catalog } from '../../data/catalog';
import { t } from '../../i18n';
import { shownTitle } from '../record-name';
import { choiceList } from './choice-list';
import { editor, type InputProps } from './kind';
import { frameOf } from './text-field';
import { useChoices } from './use-choices';

function Chips(props: InputProps<string[]>): ReactNode {
  const { field, value, onChange, onBlur, disabled } = props;
  const source = catalog.entities[field.suggest ?? ''];
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const choices = useChoices(source, isOpen && Boolean(source));
  const type = (text: string): void => {
    setTyped(text);
    choices.search(text);
  };
  const set = (items: string[]): void => onChange([...new Set(items.map((item) => item.trim()).filter(Boolean))]);
  /** Text that was typed but not yet made a chip is kept, not dropped. */
  const leave = (): void => {
    if (typed.trim()) set([...value, typed]);
    type('');
    onBlur?.();
  };
  return (
    <Autocomplete
      {...choiceList(choices)}
      multiple
      freeSolo
      openOnFocus
      filterSelectedOptions
      disabled={disabled}
      value={value}
      inputValue={typed}
      options={source ? [...new Set(choices.records.map((record) => shownTitle(source, record)))] : []}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      onInputChange={(_event, text) => type(text)}
      onChange={(_event, items) => set(items)}
      renderInput={(params) => (
        <TextField {...params} {...frameOf(props)} size="small" placeholder={t('FIELD.ADD_ITEM')} onBlur={leave} />
      )}
    />
  );
}

export const textList = editor<string[]>({
  Input: Chips,
  toDraft: listIn,
  fromDraft: (items, { jsonText }) => (jsonText ? JSON.stringify(items.length > 0 ? items : '') : items),
});
