import simpleRestProvider from 'ra-data-simple-rest';
import { call } from './transport';

export const simpleRest = simpleRestProvider('', async (url, options) => {
  const { payload, header } = await call(url as string, { signal: options?.signal ?? undefined });
  return {
    status: 200,
    body: '',
    json: payload,
    headers: new Headers({ 'content-range': header('content-range') ?? '' }),
  };
});
