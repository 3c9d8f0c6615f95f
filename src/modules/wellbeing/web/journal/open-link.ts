import { linkDetails, type SharedEntry } from 'haven-console/client';
import { ANONYMOUS, ApiError, call, recordIn, serverNow } from 'haven-console/gate';
import { partsOf } from '../../contract/shared-link';

/** No entry means that the link does not open, unless the server could not be asked. */
export interface Opening {
  entry?: SharedEntry;
  isUnanswered?: boolean;
}

async function open(link: string): Promise<Opening> {
  try {
    const { shareId } = partsOf(link);
    const [details] = (await linkDetails({ link }, ANONYMOUS)).response.rows;
    if (!shareId || !details || details.isOpened || !(Date.parse(details.expiryTime) > serverNow())) return {};
    const { payload } = await call(`/api/v1/journal-entries/${encodeURIComponent(shareId)}`, { anonymous: true });
    return { entry: recordIn(payload) as SharedEntry | undefined };
  } catch (error) {
    console.warn('The shared entry could not be fetched.', error);
    return { isUnanswered: error instanceof ApiError && ([0, 429].includes(error.status) || error.status >= 500) };
  }
}

const openings = new Map<string, Promise<Opening>>();

/** The server answers once, so drawing the page again must not ask again. */
export function openLink(link: string): Promise<Opening> {
  if (!openings.has(link)) openings.set(link, open(link));
  return openings.get(link) as Promise<Opening>;
}
