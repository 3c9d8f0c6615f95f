import type { Schemas } from '../../../contract/generated';
import { call } from '../../data/transport';

export type Period = Schemas['Retention'];
export type Preview = Schemas['RetentionPreview'];

const PATH = '/api/v1/retention';

export const fetchPeriods = async (signal: AbortSignal): Promise<Period[]> =>
  (await call(PATH, { signal })).payload as Period[];

export const fetchPreview = async (kind: string, days: number, signal: AbortSignal): Promise<Preview> =>
  (await call(`${PATH}/${kind}/preview?days=${days}`, { signal })).payload as Preview;

export const savePeriod = (kind: string, days: number | null): Promise<unknown> =>
  call(`${PATH}/${kind}`, { method: 'PUT', body: JSON.stringify({ days }) });
