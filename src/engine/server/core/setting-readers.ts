/** Turns a setting's text into its value, or throws what the text should be. The text is absent when unset. */
export type SettingReader<T> = (text: string | undefined) => T;

type Parse<T> = (text: string) => T;

export const optional =
  <T>(parse: Parse<T>): SettingReader<T | undefined> =>
  (text) =>
    text === undefined ? undefined : parse(text);

export const orElse =
  <T>(fallback: string, parse: Parse<T>): SettingReader<T> =>
  (text) =>
    parse(text ?? fallback);

export const anyText: Parse<string> = (text) => text;

export const textThat =
  (fits: (text: string) => boolean, wanted: string): Parse<string> =>
  (text) => {
    if (!fits(text)) throw new Error(`must be ${wanted}`);
    return text;
  };

export const wholeNumber =
  (min: number, max: number): Parse<number> =>
  (text) => {
    if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max) {
      throw new Error(`must be a whole number from ${min} to ${max}, not "${text}"`);
    }
    return Number(text);
  };

export const oneOf =
  <const T extends string>(...choices: T[]): Parse<T> =>
  (text) => {
    const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
    if (!choice) throw new Error(`must be one of ${choices.join(', ')}, not "${text}"`);
    return choice;
  };

export const onOrOff: Parse<boolean> = (text) => {
  if (!/^(on|true|yes|1|off|false|no|0)$/i.test(text)) throw new Error(`must be on or off, not "${text}"`);
  return /^(on|true|yes|1)$/i.test(text);
};

export const listOf =
  <T>(parse: Parse<T>): Parse<T[]> =>
  (text) =>
    text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean)
      .map(parse);

/** The text is left out of the message, since a URL may hold a password. */
export const urlOf = (...schemes: string[]): Parse<string> =>
  textThat(
    (text) => URL.canParse(text) && schemes.includes(new URL(text).protocol.slice(0, -1)),
    `a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
  );

export const origin: Parse<string> = (text) => {
  const url = new URL(urlOf('http', 'https')(text));
  if (url.href !== `${url.origin}/`)
    throw new Error('must be an origin, such as https://console.example.org, with no path');
  return url.origin;
};

/** An origin, with or without a path. It never ends in a slash, so a path can be added to it. */
export const siteAddress: Parse<string> = (text) => {
  const { href, origin, pathname } = new URL(urlOf('http', 'https')(text));
  if (href !== origin + pathname)
    throw new Error('must be an address such as https://example.org/admin, with no user name, query or fragment');
  if (!/^(\/[\w.~-]+)*\/?$/.test(pathname))
    throw new Error('must have a path of Latin letters, digits and - _ . ~ between single slashes');
  return origin + pathname.replace(/\/$/, '');
};
