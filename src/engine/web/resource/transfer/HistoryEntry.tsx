import UndoIcon from '@mui/icons-material/Undo';
import { Button } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { findField, isFileField, isWritable, type Entity, type Field } from '../../../contract/catalog';
import type { Schemas } from '../../../contract/generated';
import { useCan } from '../../data/rights';
import { hasMessage, labelOf, t } from '../../i18n';
import { formatSecond } from '../../i18n/format';
import { overridesOf } from '../customize';
import type { Shown } from '../kinds/kind';
import { otherValueOf, useMay } from '../screen';

interface HistoryEntryProps {
  entity: Entity;
  record: Shown;
  entry: Schemas['History']['entries'][number];
  onGoBack(field: Field, value: unknown): void;
}

/** A replaced file is gone, and an entity's rules may store JSON in another form than they take it in. */
const canGoBack = (field: Field): boolean =>
  isWritable(field) && !field.immutable && !isFileField(field) && field.kind !== 'json';

export function HistoryEntry({ entity, record, entry, onGoBack }: HistoryEntryProps): ReactNode {
  const [can, mayUpdate] = [useCan(), useMay(entity)('update') && (overridesOf(entity).isEditable?.(record) ?? true)];
  const { action, user, at, changes } = entry;
  /** An earlier file is known by its name alone. A value stands beside those that changed with it, as a price needs its currency. */
  const valueIn = (field: Field, side: 'before' | 'after'): ReactNode => {
    const values = Object.fromEntries(changes.flatMap((change) => Object.entries(change[side] ?? {})));
    return (
      (isFileField(field)
        ? (values[field.name] as string)
        : otherValueOf(entity, { field, record, full: true }, values)) ?? t('HISTORY.EMPTY_VALUE')
    );
  };
  return (
    <li>
      <strong>{hasMessage(`HISTORY.ACTION.${action}`) ? t(`HISTORY.ACTION.${action}`) : action}</strong>{' '}
      <span className="muted">
        {user && `${user} · `}
        <time dateTime={at}>{formatSecond(at)}</time>
      </span>
      {changes.length > 0 && (
        <dl className="details">
          {changes.map(({ field: name, before, after }) => {
            const field = findField(entity, name);
            if (!field) return null;
            const earlier = action === 'create' ? undefined : before;
            return (
              <Fragment key={name}>
                <dt>{labelOf(field.label)}</dt>
                <dd>
                  {earlier && (
                    <>
                      <del>{valueIn(field, 'before')}</del> →{' '}
                    </>
                  )}
                  {after ? <ins>{valueIn(field, 'after')}</ins> : <em>{t('HISTORY.HIDDEN')}</em>}
                  {earlier && mayUpdate && canGoBack(field) && can(field.writePermission) && (
                    <Button
                      size="small"
                      startIcon={<UndoIcon />}
                      sx={{ display: 'flex', py: 0.25 }}
                      aria-label={t('LIST.ACTION_ON', { action: t('HISTORY.GO_BACK'), name: labelOf(field.label) })}
                      onClick={() => onGoBack(field, earlier[name])}
                    >
                      {t('HISTORY.GO_BACK')}
                    </Button>
                  )}
                </dd>
              </Fragment>
            );
          })}
        </dl>
      )}
    </li>
  );
}
