import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { Glyph } from '../../ui/Glyph';

const SIZES = [10, 25, 50, 100];

export function Pager(): ReactNode {
  const { page, perPage, total = 0, setPage, setPerPage } = useListContext();
  const last = Math.max(1, Math.ceil(total / perPage));
  const steps = [
    { name: 'first', to: 1 },
    { name: 'previous', to: page - 1 },
    { name: 'next', to: page + 1 },
    { name: 'last', to: last },
  ] as const;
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
        {steps.map(({ name, to }) => (
          <button
            key={name}
            type="button"
            className="icon-button"
            aria-label={t(`LIST.PAGE.${name}`)}
            disabled={to === page || to < 1 || to > last}
            onClick={() => setPage(to)}
          >
            <Glyph name={name} size={22} />
          </button>
        ))}
      </span>
    </div>
  );
}
