import FirstIcon from '@mui/icons-material/FirstPage';
import LastIcon from '@mui/icons-material/LastPage';
import PreviousIcon from '@mui/icons-material/NavigateBefore';
import NextIcon from '@mui/icons-material/NavigateNext';
import { IconButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';

const SIZES = [10, 25, 50, 100];

export function Pager(): ReactNode {
  const { page, perPage, total = 0, setPage, setPerPage } = useListContext();
  const last = Math.max(1, Math.ceil(total / perPage));
  const steps = [
    { label: t('LIST.PAGE.first'), to: 1, icon: <FirstIcon /> },
    { label: t('LIST.PAGE.previous'), to: page - 1, icon: <PreviousIcon /> },
    { label: t('LIST.PAGE.next'), to: page + 1, icon: <NextIcon /> },
    { label: t('LIST.PAGE.last'), to: last, icon: <LastIcon /> },
  ];
  const range = {
    from: formatNumber((page - 1) * perPage + 1),
    to: formatNumber(Math.min(total, page * perPage)),
    count: formatNumber(total),
  };
  return (
    <div className="pager">
      <label>
        {t('LIST.PER_PAGE')}
        <select value={perPage} onChange={({ target }) => setPerPage(Number(target.value))}>
          {[...new Set([...SIZES, perPage])].map((size) => (
            <option key={size}>{size}</option>
          ))}
        </select>
      </label>
      <span>{t('LIST.RANGE', range)}</span>
      <span>
        {steps.map(({ label, to, icon }) => (
          <IconButton
            key={label}
            size="small"
            aria-label={label}
            disabled={to === page || to < 1 || to > last}
            onClick={() => setPage(to)}
          >
            {icon}
          </IconButton>
        ))}
      </span>
    </div>
  );
}
