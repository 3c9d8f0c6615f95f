import type { Log } from './app';

/** What can be published, by topic. A feature adds its own by merging into this interface. Messages are small JSON. */
export interface Topics {
  /** Rows of an entity were committed. `ids` is left out when there are many. */
  changed: { entity: string; action: 'create' | 'update' | 'delete'; ids?: number[] };
  /** The event chain grew. */
  recorded: { lastId: number };
}

type Listener<T extends keyof Topics> = (message: Topics[T]) => unknown;

export class Bus {
  readonly #listeners = new Map<keyof Topics, Set<Listener<never>>>();

  constructor(private readonly log: Log) {}

  /** Returns the function that ends the subscription. */
  subscribe<T extends keyof Topics>(topic: T, listener: Listener<T>): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** A listener's fault is logged and never reaches the publisher. */
  publish<T extends keyof Topics>(topic: T, message: Topics[T]): void {
    for (const listener of this.#listeners.get(topic) ?? []) {
      (async () => listener(message as never))().catch((err: unknown) =>
        this.log.error({ err, topic }, 'listener failed'),
      );
    }
  }
}
