import { Box, FormControlLabel, Radio, RadioGroup } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import { NOW, publishStatusOf, type PublishStatus } from '../../../contract/publication';
import { serverNow } from '../../data/clock';
import { t } from '../../i18n';
import { formatMinute } from '../../i18n/format';
import { instantOf } from './date-text';
import type { InputProps } from './kind';

const STATUSES: PublishStatus[] = ['published', 'scheduled', 'draft'];

function statusOf(draft: string): PublishStatus {
  if (draft === NOW) return 'published';
  if (!draft.trim()) return 'draft';
  const instant = instantOf(draft);
  // A time that is still being typed.
  return /T.*Z$/.test(instant) ? publishStatusOf(instant, serverNow()) : 'scheduled';
}

function tomorrowMorning(): string {
  const time = new Date(serverNow());
  time.setDate(time.getDate() + 1);
  time.setHours(9, 0, 0, 0);
  return time.toISOString();
}

interface PublicationProps extends InputProps<string> {
  TimeInput: ComponentType<InputProps<string>>;
}

/** One value, shown twice: as the state that it means, and as the time itself. */
export function PublicationInput({ TimeInput, ...props }: PublicationProps): ReactNode {
  const { field, value, record, disabled, onChange } = props;
  const stored = record?.[field.name];
  function draftFor(status: PublishStatus): string {
    if (status === 'draft') return '';
    if (publishStatusOf(stored, serverNow()) === status) return formatMinute(String(stored));
    return status === 'published' ? NOW : formatMinute(tomorrowMorning());
  }
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 280px), 1fr))', gap: 1.5 }}>
      <RadioGroup
        row
        aria-label={t('PUBLICATION.STATE')}
        value={statusOf(value)}
        onChange={(_event, status) => onChange(draftFor(status as PublishStatus))}
        sx={{ alignContent: 'start' }}
      >
        {STATUSES.map((status) => (
          <FormControlLabel
            key={status}
            value={status}
            disabled={disabled}
            control={<Radio size="small" />}
            label={t(`PUBLICATION.${status}`)}
            sx={{ mr: 1.5 }}
          />
        ))}
      </RadioGroup>
      <TimeInput {...props} value={value === NOW ? '' : value} />
    </Box>
  );
}
