import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { findField, type Field, type KindName } from '../../../contract/catalog';
import type { Schemas } from '../../../contract/generated';
import { labelOf, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { showValue } from '../kinds/cells';
import { useScreen } from '../screen';
import { differenceOf, type MarkedText } from './text-difference';
import type { Report } from './use-import';

type Change = Schemas['ImportChange'];

const AT_ONCE = 50;
const HEADINGS = ['IMPORT.RECORD', 'IMPORT.FIELD', 'IMPORT.BEFORE', 'IMPORT.AFTER'];
const COMPARED_AS_TEXT: KindName[] = ['text', 'longText', 'markdown', 'email', 'url', 'phone'];

const marked = ({ lead, changed, tail }: MarkedText, Mark: 'del' | 'ins'): ReactNode => (
  <>
    {lead}
    {changed && <Mark>{changed}</Mark>}
    {tail}
  </>
);

/** The value now, and after the import. */
function sidesOf(field: Field, { id = 0, before, after }: Change): [ReactNode, ReactNode] {
  const was = before?.[field.name];
  const is = after[field.name];
  if (COMPARED_AS_TEXT.includes(field.kind) && typeof was === 'string' && typeof is === 'string') {
    const [old, next] = differenceOf(was, is);
    return [marked(old, 'del'), marked(next, 'ins')];
  }
  const shown = (values: object, Mark: 'del' | 'ins' | 'span'): ReactNode => {
    const value = showValue({ field, record: { id, ...values }, full: Boolean(before) });
    return value === null ? <em className="muted">{t('HISTORY.EMPTY_VALUE')}</em> : <Mark>{value}</Mark>;
  };
  return before ? [shown(before, 'del'), shown(after, 'ins')] : [null, shown(after, 'span')];
}

function ChangedRow({ change }: { change: Change }): ReactNode {
  const { entity } = useScreen();
  const fields = change.fields.flatMap((name) => findField(entity, name) ?? []);
  const lines = fields.length > 0 ? fields : [undefined];
  return (
    <tbody>
      {lines.map((field, index) => {
        const [before, after] = field ? sidesOf(field, change) : [];
        return (
          <tr key={index}>
            {index === 0 && (
              <th scope="rowgroup" rowSpan={lines.length}>
                {change.id ? change.title : t('IMPORT.NEW_RECORD')}{' '}
                <small className="muted">
                  {t('IMPORT.ROW')} {change.row}
                </small>
              </th>
            )}
            <td className="muted">{field && labelOf(field.label)}</td>
            <td>{before}</td>
            <td>{after}</td>
          </tr>
        );
      })}
    </tbody>
  );
}

/** Each row that the import would change or create, old beside new. */
export function ImportChanges({ report: { changes = [], created, updated } }: { report: Report }): ReactNode {
  const [wanted, setWanted] = useState(AT_ONCE);
  const shown = changes.slice(0, wanted);
  if (shown.length === 0) return null;
  return (
    <div>
      <div className="panel changes" role="region" tabIndex={0} aria-label={t('IMPORT.CHANGES')}>
        <table>
          <thead>
            <tr>
              {HEADINGS.map((key) => (
                <th key={key} scope="col">
                  {t(key)}
                </th>
              ))}
            </tr>
          </thead>
          {shown.map((change) => (
            <ChangedRow key={change.row} change={change} />
          ))}
        </table>
      </div>
      {shown.length < created + updated && (
        <small className="muted">
          {t('IMPORT.SHOWN', { shown: formatNumber(shown.length), count: formatNumber(created + updated) })}{' '}
          {wanted < changes.length && (
            <Button size="small" onClick={() => setWanted(wanted * 3)}>
              {t('IMPORT.SHOW_MORE')}
            </Button>
          )}
        </small>
      )}
    </div>
  );
}
