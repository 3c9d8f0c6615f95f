import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { fieldOfParam } from '../../../contract/params';
import { columnLetter } from '../../../contract/sheet/columns';
import { issueTextAt } from '../../data/errors';
import { labelOf, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { useScreen } from '../screen';
import type { Problem, Report } from './use-import';

/** Numbers and the field's options are put as the console shows them. */
export function problemText(problem: Problem, field?: Field): string {
  const args = { ...problem.args };
  for (const name of ['max', 'count']) if (typeof args[name] === 'number') args[name] = formatNumber(args[name]);
  const options = field?.options ?? field?.item?.options;
  if (problem.msg === 'NOT_AN_OPTION' && options) args.options = options.map(({ label }) => labelOf(label)).join(', ');
  return issueTextAt(field, { ...problem, args });
}

/** The column as a spreadsheet shows it: its letter and its heading. */
export const placeOf = ({ columns }: Report, { column }: Problem): string =>
  column ? [columnLetter(column - 1), columns[column - 1]?.heading].filter(Boolean).join(': ') : '';

export function ImportProblems({ report }: { report: Report }): ReactNode {
  const { entity } = useScreen();
  const { errors, moreErrors } = report;
  const fieldOf = ({ param }: Problem): Field | undefined => fieldOfParam(entity, param);
  const fieldLabel = (problem: Problem): string => labelOf(fieldOf(problem)?.label ?? { en: '', ru: '' });
  return (
    <>
      <Alert severity="error">
        {t(moreErrors ? 'IMPORT.MANY_ERRORS' : 'IMPORT.ERRORS', {
          smart_count: errors.length,
          count: formatNumber(errors.length),
        })}
      </Alert>
      <div className="grid-scroll panel problems" role="region" tabIndex={0} aria-label={t('IMPORT.PROBLEMS')}>
        <table className="grid">
          <thead>
            <tr>
              {['IMPORT.ROW', 'IMPORT.COLUMN', 'IMPORT.VALUE', 'IMPORT.PROBLEM'].map((key) => (
                <th key={key} scope="col">
                  {t(key)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {errors.map((problem, index) => (
              <tr key={index}>
                <th scope="row">{problem.row}</th>
                <td>{placeOf(report, problem) || fieldLabel(problem)}</td>
                <td>{problem.value}</td>
                <td>{problemText(problem, fieldOf(problem))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
