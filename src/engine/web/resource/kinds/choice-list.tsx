import { Paper, Typography, type AutocompleteProps, type PaperProps } from '@mui/material';
import type { ReactNode, UIEvent } from 'react';
import { errorTexts } from '../../data/errors';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { autocompleteTexts, type Choices } from './use-choices';

const NEAR_END_PX = 200;

function NotedPaper({ note, children, ...props }: PaperProps & { note?: string }): ReactNode {
  return (
    <Paper {...props}>
      {children}
      {note && (
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{ px: 2, py: 1, borderTop: 1, borderColor: 'divider' }}
          // Or the input would lose the focus, and close the list.
          onMouseDown={(event) => event.preventDefault()}
        >
          {note}
        </Typography>
      )}
    </Paper>
  );
}

type ListProps = ReturnType<typeof autocompleteTexts> &
  Pick<AutocompleteProps<never, false, false, false>, 'slots'> & { slotProps: { paper: object; listbox: object } };

/** For an `Autocomplete` over `choices`: its list says when there are more, and fetches them as it is scrolled. */
export function choiceList({ records, total, isStale, error, fetchMore }: Choices): ListProps {
  const counts = { shown: formatNumber(records.length), total: formatNumber(total) };
  const onScroll = ({ currentTarget: list }: UIEvent): void => {
    if (list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX) fetchMore();
  };
  return {
    ...autocompleteTexts(),
    ...(error ? { noOptionsText: errorTexts(error).join(' ') } : {}),
    slots: { paper: NotedPaper },
    slotProps: {
      paper: { note: !isStale && total > records.length ? t('FIELD.MORE_CHOICES', counts) : undefined },
      listbox: { onScroll },
    },
  };
}
