import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** A small zip, in memory. */
export function pack(files: Map<string, Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of files) zip.addBuffer(content, name);
  zip.end();
  return buffer(zip.outputStream);
}
