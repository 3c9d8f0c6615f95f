import type { ReactNode } from 'react';
import { useGetMany } from 'react-admin';
import { type Entity, type Field } from '../../../../contract/catalog';
import { fieldOfParam } from '../../../../contract/params';
import { ApiError } from '../../../data/api-error';
import { errorTexts, issueTextAt } from '../../../data/errors';
import { t } from '../../../i18n';
import { useSignal } from '../../../ui/signal';
import type { Shown } from '../../kinds/kind';
import { otherValueOf, useScreen } from '../../screen';
import { CellEditor, Theirs } from './CellEditor';
import { isAt, useSheet, type Place, type Unsaved } from './sheet';
import { Clash, Declined } from './writer';

/** Why a cell was not saved. A refusal that concerns another field of the row names that field. */
export function problemOf(entity: Entity, field: Field, error: unknown): ReactNode {
  if (error instanceof Clash) return <Theirs record={error.theirs} field={error.field} />;
  if (error instanceof Declined) return t('CELL.NOT_SAVED');
  if (!(error instanceof ApiError)) return errorTexts(error).join(' ');
  return error.issues
    .flatMap((issue) =>
      fieldOfParam(entity, issue.param) === field ? issueTextAt(field, issue) : errorTexts(error.about([issue])),
    )
    .join(' ');
}

export function TypedValue({ record, field, values, text }: Unsaved): ReactNode {
  const { entity } = useScreen();
  const { reference } = field;
  const ids = reference && text === undefined ? ([values[field.name] ?? []].flat() as number[]) : [];
  const { data: labels } = useGetMany<Shown>(reference?.entity ?? entity.name, { ids }, { enabled: ids.length > 0 });
  const named = reference && labels && ids.length > 0 ? { [reference.as]: labels } : {};
  return (text ?? otherValueOf(entity, { field, record }, { ...values, ...named })) || <i>{t('CELL.EMPTY')}</i>;
}

interface EditedCellProps extends Place {
  children: ReactNode;
  save(typed: Unsaved): void;
}

export function EditedCell({ children, save, ...place }: EditedCellProps): ReactNode {
  const sheet = useSheet();
  const opening = useSignal(sheet.opening);
  const typed = useSignal(sheet.unsaved).find((other) => isAt(other, place));
  const isSaving = typed && !typed.problem;
  // A second edit of a cell waits for the answer to the first, and builds on that.
  const isOpen = opening && isAt(opening, place) && !isSaving;
  return (
    <>
      {typed ? (
        <span className={isSaving ? 'cell-saving' : 'cell-refused'}>
          <TypedValue {...typed} />
        </span>
      ) : (
        children
      )}
      {typed?.problem && (
        <span className="cell-problem" role="alert">
          {typed.problem}
        </span>
      )}
      {isOpen && <CellEditor key={opening.serial} {...place} opening={opening} refused={typed} save={save} />}
    </>
  );
}
