import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { findField } from '../../../contract/catalog';
import { columnLetter, matchableFields } from '../../../contract/sheet/columns';
import { labelOf, t } from '../../i18n';
import { showValue } from '../kinds/cells';
import { useScreen } from '../screen';
import { ImportChanges } from './ImportChanges';
import { ImportProblems, placeOf, problemText } from './ImportProblems';
import { countsOf, type Problem, type Report } from './use-import';

interface ImportPreviewProps {
  report: Report;
  mapping: (string | null)[];
  disabled?: boolean;
  onMatch(mapping: (string | null)[]): void;
}

/** The first rows as they were understood, under each column's heading and the choice of its field. */
function Sample({ report: { columns, sample }, mapping, disabled, onMatch }: ImportPreviewProps): ReactNode {
  const { entity } = useScreen();
  // A field moves to the column that it is chosen for.
  const match = (column: number, name: string): void =>
    onMatch(mapping.map((other, index) => (index === column ? name || null : other === name ? null : other)));
  return (
    <div className="grid-scroll panel" role="region" tabIndex={0} aria-label={t('IMPORT.SAMPLE')}>
      <table className="grid sample">
        <thead>
          <tr>
            <th scope="col">{t('IMPORT.ROW')}</th>
            {columns.map(({ heading }, index) => (
              <th key={index} scope="col">
                <label>
                  {[columnLetter(index), heading].filter(Boolean).join(': ')}
                  <select
                    value={mapping[index] ?? ''}
                    disabled={disabled}
                    onChange={({ target }) => match(index, target.value)}
                  >
                    <option value="">{t('IMPORT.SKIP')}</option>
                    {matchableFields(entity).map(({ name, label }) => (
                      <option key={name} value={name}>
                        {labelOf(label)}
                      </option>
                    ))}
                  </select>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sample.map(({ row, cells, values }) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {cells.map((text, index) => {
                const field = findField(entity, columns[index]?.field ?? '');
                const isRead = field && !field.reference && field.name in values;
                return (
                  <td key={index} className={field ? undefined : 'muted'}>
                    {isRead ? showValue({ field, record: { id: 0, ...values } }) : text}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Notes({
  report,
  notes,
  severity,
}: {
  report: Report;
  notes: Problem[];
  severity: 'info' | 'warning';
}): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Alert severity={severity} role="status">
      {notes.map((note, index) => (
        <div key={index}>{[placeOf(report, note), problemText(note)].filter(Boolean).join(' — ')}</div>
      ))}
    </Alert>
  );
}

const isWarning = ({ msg }: Problem): boolean => msg === 'IMPORT_RETYPED';

export function ImportPreview(props: ImportPreviewProps): ReactNode {
  const { report } = props;
  const isIdle = report.created + report.updated === 0;
  return (
    <>
      {report.errors.length > 0 ? (
        <ImportProblems report={report} />
      ) : (
        <Alert severity={isIdle ? 'info' : 'success'}>
          {t(isIdle ? 'IMPORT.NOTHING' : 'IMPORT.READY', countsOf(report))}
        </Alert>
      )}
      <Notes report={report} notes={report.notes.filter(isWarning)} severity="warning" />
      <Notes report={report} notes={report.notes.filter((note) => !isWarning(note))} severity="info" />
      {report.errors.length === 0 && <ImportChanges report={report} />}
      <Sample {...props} />
    </>
  );
}
