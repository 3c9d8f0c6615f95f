import type { Peers } from '../store/peers';
import type { Log } from './app';
import type { DerivedKeys } from './derived-keys';

/** What can be published, by topic. A feature adds its own by merging into this interface. Messages are small JSON. */
export interface Topics {
  /** Rows of an entity were committed. `ids` is left out when there are many. Drafts have a message of their own. */
  changed: { entity: string; action: 'create' | 'update' | 'delete'; ids?: number[]; areDrafts?: boolean };
  /** Events were stored, as rows of `entity`. */
  recorded: { entity: string; lastId: number };
  /** This server was cut off from the others, and may have missed messages. `changed` follows for every entity. */
  rejoined: Record<string, never>;
}

type Listener<T extends keyof Topics> = (message: Topics[T]) => unknown;

/** News for the listeners of every server: of this one at once, and of the others a moment later. */
export class Bus {
  readonly #listeners = new Map<keyof Topics, Set<Listener<never>>>();
  #tellOthers?: (json: string) => void;

  constructor(private readonly log: Log) {}

  /** Messages are sealed, since any role that can connect to the database may listen and notify. */
  join(peers: Peers, keys: DerivedKeys, entities: string[]): void {
    this.#tellOthers = (json) => peers.tell(keys.seal('bus', json));
    peers.on('message', (sealed) => {
      try {
        this.#deliver(...(JSON.parse(keys.unseal('bus', sealed)) as [keyof Topics, never]));
      } catch {
        this.log.warn('a notification that no server of this installation sent was ignored');
      }
    });
    peers.on('rejoined', () => {
      this.#deliver('rejoined', {});
      for (const entity of entities) this.#deliver('changed', { entity, action: 'update' });
    });
  }

  /** Returns the function that ends the subscription. */
  subscribe<T extends keyof Topics>(topic: T, listener: Listener<T>): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  publish<T extends keyof Topics>(topic: T, message: Topics[T]): void {
    this.#tellOthers?.(JSON.stringify([topic, message]));
    this.#deliver(topic, message);
  }

  /** For news that each server works out by itself. */
  publishHere<T extends keyof Topics>(topic: T, message: Topics[T]): void {
    this.#deliver(topic, message);
  }

  /** A listener's fault is logged and never reaches the publisher. */
  #deliver<T extends keyof Topics>(topic: T, message: Topics[T]): void {
    for (const listener of this.#listeners.get(topic) ?? []) {
      (async () => listener(message as never))().catch((err: unknown) =>
        this.log.error({ err, topic }, 'listener failed'),
      );
    }
  }
}
