import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider } from 'react-admin';
import { call } from './transport';

/** `query` is added to each address. */
export const simpleRest = (query: string): DataProvider =>
  simpleRestProvider('', async (url, options) => {
    const { payload, header } = await call([url as string, query].filter(Boolean).join('&'), {
      signal: options?.signal ?? undefined,
    });
    return {
      status: 200,
      body: '',
      json: payload,
      headers: new Headers({ 'content-range': header('content-range') ?? '' }),
    };
  });
