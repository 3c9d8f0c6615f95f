const PAGE = 1024;

/** A workbook's shared texts, packed outside the heap. There may be millions, most of them in columns left out. */
export class SharedTexts {
  readonly #pages: { bytes: Buffer; ends: Uint32Array }[] = [];
  #open: Buffer[] = [];

  get length(): number {
    return this.#pages.length * PAGE + this.#open.length;
  }

  add(text: string): void {
    // UTF-8 has no form for half a character. A zero is refused in its cell just as that would be.
    if (this.#open.push(Buffer.from(text.replace(/\p{Cs}/gu, '\0'))) < PAGE) return;
    let end = 0;
    const ends = Uint32Array.from(this.#open, ({ length }) => (end += length));
    this.#pages.push({ bytes: Buffer.concat(this.#open), ends });
    this.#open = [];
  }

  at(index: number): string | undefined {
    if (!Number.isInteger(index) || index < 0 || index >= this.length) return undefined;
    const page = this.#pages[Math.floor(index / PAGE)];
    const place = index % PAGE;
    return page
      ? page.bytes.toString('utf8', page.ends[place - 1] ?? 0, page.ends[place])
      : this.#open[place]?.toString();
  }
}
