import type { InvoiceRecord } from 'haven-console/client';
import { cellOf, entityNamed, findField, formatDate, labelOf, type Field } from 'haven-console/web';
import type { ReactNode } from 'react';

export const fieldNamed = (name: keyof InvoiceRecord): Field => findField(entityNamed('invoice'), name) as Field;

export const labelFor = (name: keyof InvoiceRecord): string => labelOf(fieldNamed(name).label);

/** A field as the administrators' list shows it. */
export const shown = (invoice: InvoiceRecord, name: keyof InvoiceRecord): ReactNode =>
  cellOf(entityNamed('invoice'), { field: fieldNamed(name), record: { ...invoice } });

export const periodOf = ({ periodStart, periodEnd }: InvoiceRecord): string =>
  `${formatDate(periodStart)} – ${formatDate(periodEnd)}`;
