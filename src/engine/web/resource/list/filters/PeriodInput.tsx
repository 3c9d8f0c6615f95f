import { MenuItem, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Field } from '../../../../contract/catalog';
import { issueText } from '../../../data/errors';
import { boundsOf, countsDays, MAX_DAYS, PERIOD_NAMES, readPeriod } from '../../../data/periods';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { UNREADABLE } from '../../kinds/filters';

const USUAL_DAYS = 30;

/** The days that the period stands for today. */
function daysText(field: Field, period: string): string | undefined {
  const [from, to] = boundsOf({ ...field, kind: 'date' }, period) ?? [];
  const ends = [from && `${t('FILTER.FROM')} ${formatDate(from)}`, to && `${t('FILTER.TO')} ${formatDate(to)}`];
  return (from ?? to) && t('FILTER.PERIOD_TODAY', { days: ends.filter(Boolean).join(' ') });
}

interface PeriodInputProps {
  field: Field;
  value: string;
  onChange(period: unknown): void;
}

export function PeriodInput({ field, value, onChange }: PeriodInputProps): ReactNode {
  const [typed, setTyped] = useState(() => {
    const period = readPeriod(value);
    return { name: period?.name ?? 'today', days: String(period?.days || USUAL_DAYS) };
  });
  const periodOf = ({ name, days }: typeof typed): string => (countsDays(name) ? `${name}:${days.trim()}` : name);
  const change = (next: typeof typed): void => {
    setTyped(next);
    onChange(readPeriod(periodOf(next)) ? periodOf(next) : UNREADABLE);
  };
  const meaning = daysText(field, periodOf(typed));
  return (
    <>
      <TextField
        select
        label={t('FILTER.PERIOD')}
        value={typed.name}
        helperText={!countsDays(typed.name) && meaning}
        onChange={({ target }) => change({ ...typed, name: target.value as typeof typed.name })}
      >
        {PERIOD_NAMES.map((name) => (
          <MenuItem key={name} value={name}>
            {t(countsDays(name) ? `FILTER.SOME_DAYS.${name}` : `FILTER.PERIOD.${name}`)}
          </MenuItem>
        ))}
      </TextField>
      {countsDays(typed.name) && (
        <TextField
          label={t('FILTER.DAYS')}
          value={typed.days}
          autoComplete="off"
          error={!meaning}
          helperText={meaning ?? issueText({ msg: 'OUT_OF_RANGE', args: { min: 1, max: MAX_DAYS } })}
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          onChange={({ target }) => change({ ...typed, days: target.value })}
        />
      )}
    </>
  );
}
