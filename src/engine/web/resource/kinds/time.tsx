import { TextField } from '@mui/material';
import { durationFromWords } from '../../../contract/duration';
import { timeFromWords } from '../../../contract/kinds/time';
import { t } from '../../i18n';
import { formatDuration } from '../../i18n/measures';
import { rangeFilter } from './filters';
import { editor, type Editor } from './kind';
import { asText, frameOf } from './text-field';

/** Typed in any of several ways, and spelled out as it was understood when the input is left. */
function spelled(example: string, read: (typed: string) => string, write: (value: string) => string): Editor<string> {
  return {
    Input: (props) => (
      <TextField
        {...frameOf(props)}
        autoComplete="off"
        placeholder={t(example)}
        value={props.value}
        onChange={({ target }) => props.onChange(target.value)}
        onBlur={() => {
          const understood = write(read(props.value));
          if (understood !== props.value) props.onChange(understood);
          props.onBlur?.();
        }}
      />
    ),
    toDraft: (value) => write(asText(value)),
    fromDraft: (draft) => (draft.trim() ? read(draft) : null),
  };
}

const clock = spelled('FIELD.TIME_FORMAT', timeFromWords, (value) => value);

export const time = editor({ ...clock, Filter: rangeFilter(clock) });

const length = spelled('FIELD.DURATION_EXAMPLE', durationFromWords, formatDuration);

export const duration = editor({
  ...length,
  explain: ({ msg }) => (msg === 'DURATION_INVALID' ? t('FIELD.DURATION_INVALID') : undefined),
  Filter: rangeFilter(length),
});
