import { DescriptionError } from './source';

/** Gathers the description's mistakes, so that one run reports them all. */
export class Problems {
  readonly #lines = new Set<string>();

  add({ message }: DescriptionError): void {
    for (const line of message.split('\n')) this.#lines.add(line);
  }

  /** What `run` gives, or nothing if it met a mistake. */
  attempt<T>(run: () => T): T | undefined {
    try {
      return run();
    } catch (error) {
      if (!(error instanceof DescriptionError)) throw error;
      this.add(error);
      return undefined;
    }
  }

  /** Ends a stage, since the next one relies on it. */
  throwIfAny(): void {
    if (this.#lines.size > 0) throw new DescriptionError([...this.#lines].join('\n'));
  }
}
