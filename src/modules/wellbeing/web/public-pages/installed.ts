import { hrefOf } from 'haven-console/gate';

async function fetchInstalled(path: string, method: string): Promise<string | undefined> {
  const answer = await fetch(hrefOf(path), { method });
  if (answer.status >= 500) throw new Error(`${path} answered ${answer.status}.`);
  // A static host answers an unknown path with the console's own page.
  return answer.status === 200 && !answer.headers.get('content-type')?.includes('html') ? answer.text() : undefined;
}

const asked = new Map<string, Promise<string | undefined>>();

/** The text of a file that the operator has put on the console's site, if they have. Asked for once. */
export function installed(path: string, method: 'GET' | 'HEAD' = 'GET'): Promise<string | undefined> {
  if (!asked.has(path)) asked.set(path, fetchInstalled(path, method));
  return asked.get(path) as Promise<string | undefined>;
}
