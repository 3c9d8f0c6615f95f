import CalendarIcon from '@mui/icons-material/CalendarTodayOutlined';
import { IconButton, InputAdornment, TextField } from '@mui/material';
import { useRef, type ReactNode } from 'react';
import { isDate } from '../../../contract/kinds/date';
import { NOW } from '../../../contract/publication';
import { t } from '../../i18n';
import { formatDate, formatDay, formatMinute } from '../../i18n/format';
import './date.css';
import { END_OF_DAY, instantOf, isoDayOf, partsOf, textOf } from './date-text';
import { rangeFilter } from './filters';
import { editor, type Editor, type InputProps } from './kind';
import { PublicationInput } from './PublicationInput';
import { frameOf } from './text-field';

interface CalendarProps {
  day?: string;
  disabled?: boolean;
  onPick(day: string): void;
}

/**
 * A native date input would follow the browser's own order of day and month, so it serves only as the calendar.
 * It lies unseen over the button, because iOS opens it for a tap and not for `showPicker()`.
 */
function Calendar({ day = '', disabled, onPick }: CalendarProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const show = (): void =>
    'showPicker' in HTMLInputElement.prototype ? input.current?.showPicker() : input.current?.focus();
  return (
    <InputAdornment position="end" className="calendar">
      <IconButton size="small" disabled={disabled} aria-label={t('FIELD.CALENDAR')} onClick={show}>
        <CalendarIcon fontSize="small" />
      </IconButton>
      <input
        ref={input}
        type="date"
        tabIndex={-1}
        aria-hidden
        min="1900-01-01"
        max="9999-12-31"
        disabled={disabled}
        value={day}
        onChange={({ target }) => onPick(target.value)}
      />
    </InputAdornment>
  );
}

function DateInput({ withTime, ...props }: InputProps<string> & { withTime?: boolean }): ReactNode {
  const { value, onChange, onBlur, disabled } = props;
  const [frame, parts] = [frameOf(props), partsOf(value)];
  const pick = (day: string): void => onChange(day && textOf(day, withTime ? parts?.time : undefined));
  return (
    <TextField
      {...frame}
      helperText={withTime && parts && !parts.time && !props.error ? t('FIELD.END_OF_DAY') : frame.helperText}
      value={value}
      autoComplete="off"
      placeholder={t(withTime ? 'FIELD.DATE_TIME_FORMAT' : 'FIELD.DATE_FORMAT')}
      slotProps={{ input: { endAdornment: <Calendar day={parts?.day} disabled={disabled} onPick={pick} /> } }}
      onChange={({ target }) => onChange(target.value)}
      onBlur={() => {
        if (parts && textOf(parts.day, parts.time) !== value) onChange(textOf(parts.day, parts.time));
        onBlur?.();
      }}
    />
  );
}

const day: Editor<string> = {
  Input: DateInput,
  toDraft: (value) => (value ? formatDate(String(value)) : ''),
  fromDraft: isoDayOf,
};

export const date = editor({ ...day, Filter: rangeFilter(day) });

/** A moment of the typed day, on the viewer's clock. */
const dayAt = (time: string): Editor<string> => ({
  Input: DateInput,
  toDraft: (value) => (value ? formatDay(String(value)) : ''),
  fromDraft: (draft) => (isDate(isoDayOf(draft)) ? new Date(`${isoDayOf(draft)}T${time}`).toISOString() : draft),
});

const TimeInput = (props: InputProps<string>): ReactNode => <DateInput {...props} withTime />;

export const dateTime = editor<string>({
  Input: (props) =>
    props.field.publication ? <PublicationInput {...props} TimeInput={TimeInput} /> : <TimeInput {...props} />,
  toDraft: (value) => (value === NOW ? NOW : value ? formatMinute(String(value)) : ''),
  fromDraft: (draft) => (draft.trim() ? instantOf(draft) : null),
  explain: ({ msg }) => (msg === 'DATE_TIME_INVALID' ? t('FIELD.DATE_TIME_INVALID') : undefined),
  Filter: rangeFilter(dayAt('00:00:00.000'), dayAt(END_OF_DAY)),
});
