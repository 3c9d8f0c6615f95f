import type { ReactNode } from 'react';
import { findField, type Field } from '../../../contract/catalog';
import { entityNamed } from '../../../contract/entities';
import type { InvoiceRecord } from '../../../generated/client';
import { labelOf } from '../../i18n';
import { formatDate } from '../../i18n/format';
import { cellOf } from '../../resource/screen';

const INVOICE = entityNamed('invoice');

export const fieldNamed = (name: keyof InvoiceRecord): Field => findField(INVOICE, name) as Field;

export const labelFor = (name: keyof InvoiceRecord): string => labelOf(fieldNamed(name).label);

/** A field as the administrators' list shows it. */
export const shown = (invoice: InvoiceRecord, name: keyof InvoiceRecord): ReactNode =>
  cellOf(INVOICE, { field: fieldNamed(name), record: { ...invoice } });

export const periodOf = ({ periodStart, periodEnd }: InvoiceRecord): string =>
  `${formatDate(periodStart)} – ${formatDate(periodEnd)}`;
