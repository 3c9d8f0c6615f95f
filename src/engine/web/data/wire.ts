import { ApiError } from './api-error';

export interface Outgoing {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | FormData;
  signal?: AbortSignal;
  /** Gets the share of the body that has been sent, from 0 to 1. */
  onProgress?(sent: number): void;
}

export interface Incoming {
  status: number;
  text: string;
  header(name: string): string | null;
}

/** `fetch` cannot tell how far an upload is. */
function upload({ method, url, headers, body, signal, onProgress }: Outgoing): Promise<Incoming> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(method, url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onload = () =>
      resolve({
        status: request.status,
        text: request.responseText,
        header: (name) => request.getResponseHeader(name),
      });
    request.onerror = () => reject(new TypeError('The upload broke off.'));
    request.onabort = () => reject(new DOMException('The upload was cancelled.', 'AbortError'));
    signal?.addEventListener('abort', () => request.abort());
    request.send(body);
  });
}

/** Puts a request on the network as it is. */
export async function transmit(outgoing: Outgoing): Promise<Incoming> {
  if (outgoing.onProgress) return upload(outgoing);
  const { url, method, headers, body, signal } = outgoing;
  const answer = await fetch(url, { method, headers, body, signal });
  return { status: answer.status, text: await answer.text(), header: (name) => answer.headers.get(name) };
}

export function parsed({ status, text }: Incoming): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    if (status < 400) throw new ApiError(502, [{ msg: 'UNREADABLE_ANSWER' }]);
    return undefined;
  }
}
