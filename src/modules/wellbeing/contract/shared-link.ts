/** A shared link is `/Journal/<share id>?notes=<notes>`, with each part in base64. */

const encode = (text: string): string => btoa(String.fromCharCode(...new TextEncoder().encode(text)));

/** Takes standard or URL-safe base64 of UTF-8, in which `+` may have become a space. Nothing, if it is neither. */
function decode(base64: string): string | undefined {
  try {
    const binary = atob(decodeURIComponent(base64).replace(/[ -]/g, '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Notes are empty when there are none. */
export interface LinkParts {
  shareId: string;
  notes: string;
}

export const sharedPath = ({ shareId, notes }: LinkParts): string =>
  `/Journal/${encodeURIComponent(encode(shareId))}${notes && `?notes=${encodeURIComponent(encode(notes))}`}`;

/** A part that cannot be read is left out. */
export function partsOf(link: string): Partial<LinkParts> {
  const [, id, query] = /\/Journal\/([^/?#]+)\/?(?:\?([^#]*))?(?:#|$)/i.exec(link) ?? [];
  return { shareId: id && decode(id), notes: decode(new URLSearchParams(query).get('notes') ?? '') };
}
