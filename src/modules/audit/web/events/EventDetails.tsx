import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import {
  catalog,
  entityNamed,
  findField,
  isFileField,
  labelOf,
  RecordDetails,
  showValue,
  t,
  type Entity,
  type Field,
  type Records,
} from 'haven-console/web';
import type { ReactNode } from 'react';
import { useEventNames, type NameFinder } from './use-event-names';

type Event = Records['systemEvent'];
type Change = { before?: unknown; after?: unknown; hidden?: true };

/** An event keeps a file's name, not the file. */
function valueOf(field: Field | undefined, value: unknown, nameOf: NameFinder): ReactNode {
  if (value == null) return '—';
  if (!field || isFileField(field)) return typeof value === 'string' ? value : JSON.stringify(value);
  if (field.reference) {
    const { name, singular } = entityNamed(field.reference.entity);
    const names = [value].flat().map((id) => nameOf(name, id) ?? `${labelOf(singular)} #${String(id)}`);
    return names.join(', ') || '—';
  }
  return showValue({ field, record: { id: 0, [field.name]: value }, full: true }) ?? '—';
}

function Changes({ event: { id, performedOn, changes } }: { event: Event }): ReactNode {
  const nameOf = useEventNames(id);
  const entity = catalog.entities[performedOn ?? ''];
  const entries = Object.entries((changes ?? {}) as Record<string, Change>);
  if (entries.length === 0) return null;
  return (
    <Table
      size="small"
      aria-label={t('EVENT.CHANGES')}
      sx={{ mt: 2, tableLayout: 'fixed', overflowWrap: 'anywhere', '& :is(th, td)': { pl: 0, pr: 1 } }}
    >
      <TableHead>
        <TableRow>
          {[t('CONFLICT.FIELD'), t('EVENT.BEFORE'), t('EVENT.AFTER')].map((heading) => (
            <TableCell key={heading}>{heading}</TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {entries.map(([name, { before, after, hidden }]) => {
          const field = entity?.fields && findField(entity, name);
          return (
            <TableRow key={name} sx={{ verticalAlign: 'top' }}>
              <TableCell component="th" scope="row">
                {field ? labelOf(field.label) : name}
              </TableCell>
              <TableCell colSpan={hidden ? 2 : 1} sx={{ color: 'text.secondary' }}>
                {hidden ? t('EVENT.HIDDEN') : valueOf(field, before, nameOf)}
              </TableCell>
              {!hidden && <TableCell sx={{ fontWeight: 600 }}>{valueOf(field, after, nameOf)}</TableCell>}
            </TableRow>
          );
        })}
      </TableBody>
    </Table>
  );
}

const SHOWN_ELSEWHERE = ['changes', 'description', 'objectId', 'creatorId', 'updatedAt'];

export default function EventDetails({ entity, record }: { entity: Entity; record: Event }): ReactNode {
  const fields = entity.fields.filter(({ name }) => !SHOWN_ELSEWHERE.includes(name));
  return (
    <>
      <RecordDetails entity={{ ...entity, fields }} record={record} />
      <Changes event={record} />
    </>
  );
}
