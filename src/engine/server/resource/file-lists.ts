/** A field of several files. A request lists what it is to hold, in order: new uploads, and the URLs of those that stay. */
import type { Field } from '../../contract/catalog';
import { checkField } from '../../contract/kinds';
import { isEmpty, refuse, type Checked } from '../../contract/kinds/kind';
import { checkCount } from '../../contract/kinds/list';
import { under } from '../../contract/params';
import { invalid } from '../core/failure';
import type { Work } from '../core/work';
import { filesIn } from './rows';
import { Upload } from './upload';

const KEY_IN_URL = /\/api\/v1\/files\/\w+\/\d+\/\w+\/(\w+)/;

export class FileList {
  /** A string is the key of a stored file. */
  constructor(readonly items: (Upload | string)[]) {}

  isSameAs(stored: unknown): boolean {
    const files = filesIn(stored);
    return files.length === this.items.length && files.every(({ key }, index) => key === this.items[index]);
  }

  /** Keeps the new files if `work` commits. Returns the column's value. */
  async claim(work: Work, { name, sealed }: Pick<Field, 'name' | 'sealed'>, stored: unknown): Promise<string> {
    const held = filesIn(stored);
    const texts: string[] = [];
    for (const [index, item] of this.items.entries()) {
      const kept = held.find(({ key }) => key === item);
      if (item instanceof Upload) texts.push(await item.claim(work, { sealed }));
      else if (kept) texts.push(JSON.stringify(kept));
      else throw invalid({ msg: 'FILE_GONE', param: `${name}.${index}` });
    }
    return `[${texts.join()}]`;
  }
}

function checkItem(item: Field, given: unknown): Checked {
  if (given instanceof Upload) return checkField(item, given);
  const key = typeof given === 'string' ? KEY_IN_URL.exec(given)?.[1] : undefined;
  return key ? { value: key } : refuse('NOT_A_FILE');
}

export function checkFileList(field: Field, given: unknown): Checked {
  if (isEmpty(given)) return checkField(field, null);
  const counted = checkCount([given].flat(), field);
  if ('issue' in counted) return counted;
  const items: FileList['items'] = [];
  for (const [index, one] of [given].flat().entries()) {
    const checked = checkItem(field.item as Field, one);
    if ('issue' in checked) return { issue: under(index, checked.issue) };
    if (items.includes(checked.value as string)) return { issue: under(index, { msg: 'GIVEN_TWICE' }) };
    items.push(checked.value as Upload | string);
  }
  return { value: new FileList(items) };
}
