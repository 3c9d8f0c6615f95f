import type { ComponentProps, ReactNode } from 'react';

interface HiddenFileInputProps extends Pick<ComponentProps<'input'>, 'ref' | 'name' | 'accept' | 'multiple'> {
  onPick(files: File[]): void;
}

/** A button opens it by `ref.current.click()`. */
export function HiddenFileInput({ onPick, ...input }: HiddenFileInputProps): ReactNode {
  return (
    <input
      {...input}
      hidden
      type="file"
      onChange={({ target }) => {
        onPick([...(target.files ?? [])]);
        // Or choosing the same file again would go unnoticed.
        target.value = '';
      }}
    />
  );
}
