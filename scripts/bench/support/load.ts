import { percentile, read, sideBySide, timed } from './measure';

const CLIENTS = 50;
const LOAD_MS = 1500;

export async function callsPerSecond(clients: number, call: () => Promise<unknown>): Promise<number> {
  const until = performance.now() + LOAD_MS;
  let answered = 0;
  const client = async (): Promise<void> => {
    for (; performance.now() < until; answered++) await call();
  };
  const ms = await timed(() => Promise.all(Array.from({ length: clients }, client)));
  return (answered * 1000) / ms;
}

export const requestsPerSecond = (url: string, token?: string): Promise<number> =>
  callsPerSecond(CLIENTS, () => read(url, token));

/** The 99th percentile of reading `quick`, while `slow` is asked for without pause and while it is not. */
export function latencyUnderLoad(
  quick: string,
  slow: string,
  token: string,
): Promise<{ ours: number[]; baseline: number[] }> {
  const tail = async (): Promise<number> => {
    const samples = [];
    for (let sample = 0; sample < 500; sample++) samples.push(await timed(() => read(quick, token)));
    return percentile(samples, 0.99);
  };
  const whileBusy = async (): Promise<number> => {
    let isDone = false;
    const background = async (): Promise<void> => {
      while (!isDone) await read(slow, token);
    };
    return (await Promise.all([tail().finally(() => (isDone = true)), background()]))[0];
  };
  return sideBySide(5, whileBusy, tail);
}
