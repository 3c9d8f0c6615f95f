import CalendarIcon from '@mui/icons-material/CalendarTodayOutlined';
import { IconButton, InputAdornment, TextField } from '@mui/material';
import { useRef, type ReactNode } from 'react';
import { isDate } from '../../../contract/kinds/date';
import { t } from '../../i18n';
import { formatDate, formatDay, localTime } from '../../i18n/format';
import { rangeFilter } from './filters';
import { editor, type Editor, type InputProps } from './kind';
import { frameOf } from './text-field';

/** Day first, with any usual separator or none. Anything else, such as an ISO date, is passed on as typed. */
function isoOf(draft: string): string {
  const [, day = '', month = '', year] =
    /^(\d\d?)[/.\- ](\d\d?)[/.\- ](\d{4})$/.exec(draft.trim()) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(draft.trim()) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : draft.trim();
}

const YEAR_ABOVE_9999 = /^\d\d?\D\d\d?\D\d{5}/;

/** A native date input would follow the browser's own order of day and month, so it serves only as the calendar. */
function DateInput(props: InputProps<string>): ReactNode {
  const { value, onChange, onBlur, disabled } = props;
  const calendar = useRef<HTMLInputElement>(null);
  const iso = isDate(isoOf(value)) ? isoOf(value) : '';
  const endAdornment = (
    <InputAdornment position="end">
      <input
        ref={calendar}
        type="date"
        className="visually-hidden"
        tabIndex={-1}
        aria-hidden
        min="1900-01-01"
        max="9999-12-31"
        value={iso}
        onChange={({ target }) => onChange(formatDate(target.value))}
      />
      <IconButton
        edge="end"
        size="small"
        disabled={disabled}
        aria-label={t('FIELD.CALENDAR')}
        onClick={() => calendar.current?.showPicker()}
      >
        <CalendarIcon fontSize="small" />
      </IconButton>
    </InputAdornment>
  );
  return (
    <TextField
      {...frameOf(props)}
      value={value}
      autoComplete="off"
      placeholder={t('FIELD.DATE_FORMAT')}
      slotProps={{ input: { endAdornment } }}
      onChange={({ target }) => YEAR_ABOVE_9999.test(target.value) || onChange(target.value)}
      onBlur={() => {
        if (iso && formatDate(iso) !== value) onChange(formatDate(iso));
        onBlur?.();
      }}
    />
  );
}

const day: Editor<string> = {
  Input: DateInput,
  toDraft: (value) => (value ? formatDate(String(value)) : ''),
  fromDraft: isoOf,
};

export const date = editor({ ...day, Filter: rangeFilter(day) });

/** A moment of the typed day, on the viewer's clock. */
const dayAt = (time: string): Editor<string> => ({
  Input: DateInput,
  toDraft: (value) => (value ? formatDay(String(value)) : ''),
  fromDraft: (draft) => (isDate(isoOf(draft)) ? new Date(`${isoOf(draft)}T${time}`).toISOString() : draft),
});

export const dateTime = editor<string>({
  Input: (props) => (
    <TextField
      {...frameOf(props)}
      type="datetime-local"
      value={props.value}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { min: '1900-01-01T00:00', max: '9999-12-31T23:59' } }}
      onChange={({ target }) => props.onChange(target.value)}
    />
  ),
  toDraft: (value) => (value ? localTime(String(value)).slice(0, 16) : ''),
  fromDraft: (draft) => (draft ? (new Date(draft).toJSON() ?? draft) : null),
  Filter: rangeFilter(dayAt('00:00:00.000'), dayAt('23:59:59.999')),
});
