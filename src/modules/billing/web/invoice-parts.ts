import type { InvoiceRecord } from 'haven-console/client';
import { cellOf, entityNamed, findField, formatDate, labelOf, type Field } from 'haven-console/web';
import type { ReactNode } from 'react';

const INVOICE = entityNamed('invoice');

export const fieldNamed = (name: keyof InvoiceRecord): Field => findField(INVOICE, name) as Field;

export const labelFor = (name: keyof InvoiceRecord): string => labelOf(fieldNamed(name).label);

/** A field as the administrators' list shows it. */
export const shown = (invoice: InvoiceRecord, name: keyof InvoiceRecord): ReactNode =>
  cellOf(INVOICE, { field: fieldNamed(name), record: { ...invoice } });

export const periodOf = ({ periodStart, periodEnd }: InvoiceRecord): string =>
  `${formatDate(periodStart)} – ${formatDate(periodEnd)}`;
