import { getCreateClientUserUrl } from 'haven-console/client';
import { call, formOf, recordIn, type Records } from 'haven-console/web';

export async function createClientUser(values: Record<string, unknown>): Promise<Records['user']> {
  const { payload } = await call(getCreateClientUserUrl(), { method: 'POST', body: formOf(values) });
  return { ...values, ...recordIn(payload) } as Records['user'];
}
