import { TextField, type TextFieldProps } from '@mui/material';
import { parseJsonOrKeep } from '../../../contract/kinds/kind';
import { numberFromText } from '../../../contract/kinds/number';
import { equalityFilter, rangeFilter } from './filters';
import { editor, type Editor } from './kind';
import { asText, frameOf } from './text-field';

function typed(extra: TextFieldProps, fromDraft: Editor<string>['fromDraft'] = (draft) => draft): Editor<string> {
  return {
    Input: (props) => (
      <TextField
        {...frameOf(props)}
        {...extra}
        autoComplete="off"
        value={props.value}
        onChange={({ target }) => props.onChange(target.value)}
      />
    ),
    toDraft: asText,
    fromDraft,
  };
}

const line = (inputMode: 'text' | 'email' | 'url'): Editor<unknown> => {
  const edit = typed({ slotProps: { htmlInput: { inputMode } } });
  return editor({ ...edit, Filter: equalityFilter(edit) });
};

export const text = line('text');
export const email = line('email');
export const url = line('url');

export const longText = editor(typed({ multiline: true, minRows: 3, maxRows: 12 }));

/** A comma is a decimal sign, unless it could be grouping thousands: 1,000 is refused rather than guessed. */
const numeric = typed({ slotProps: { htmlInput: { inputMode: 'decimal' } } }, (draft) =>
  numberFromText(/^\s*-?[1-9]\d{0,2},\d{3}\s*$/.test(draft) ? draft : draft.replace(',', '.')),
);

export const number = editor({ ...numeric, Filter: rangeFilter(numeric) });

export const json = editor({
  ...typed({ multiline: true, minRows: 3, maxRows: 12 }, parseJsonOrKeep),
  toDraft: (value) => (value == null ? '' : JSON.stringify(value, null, 2)),
});
