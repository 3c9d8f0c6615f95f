import { ApiError } from './api-error';
import { failureIn } from './envelope';
import { session } from './session';
import { endpoint } from './transport';
import { parsed } from './wire';

/** The whole answer of a call that gives a file. One that breaks off is a failure, never a part of the file. */
export async function fetchFile(path: string, { anonymous = false } = {}): Promise<Blob> {
  const token = anonymous ? undefined : session.get()?.token;
  const lost = (): never => {
    throw new ApiError(0, [{ msg: 'NETWORK' }]);
  };
  const answer = await fetch(endpoint() + path, { headers: token ? { authorization: `Bearer ${token}` } : {} }).catch(
    lost,
  );
  if (answer.ok) return answer.blob().catch(lost);
  const { status } = answer;
  const body = parsed({ status, text: await answer.text().catch(lost), header: () => null });
  throw failureIn(status, body) ?? new ApiError(status, [{ msg: 'UNREADABLE_ANSWER' }]);
}
