import { GateCrop, mayBeImage, t, toast, useObjectUrl } from 'haven-console/gate';
import { Suspense, useRef, useState, type ChangeEvent, type ReactNode } from 'react';

const MAX_BYTES = 1_999_999;

export function AvatarPicker({ value, onChange }: { value?: File; onChange(avatar?: File): void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [uncropped, setUncropped] = useState<File>();
  const url = useObjectUrl(value);
  const pick = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const [chosen] = target.files ?? [];
    if (chosen && !mayBeImage(chosen)) toast('error', t('TOASTER.SELECT_IMAGE_ONLY'));
    else setUncropped(chosen);
    target.value = '';
  };
  const keep = (cropped?: File): void => {
    setUncropped(undefined);
    onChange(cropped ?? value);
  };
  return (
    <div className="signup-avatar">
      {url && <img src={url} alt={t('SIGNUP.PICTURE')} />}
      <button type="button" className="gate-button quiet" onClick={() => (value ? onChange() : input.current?.click())}>
        {t(value ? 'SIGNUP.REMOVE_PICTURE' : 'SIGNUP.ADD_PICTURE')}
      </button>
      <input ref={input} hidden type="file" name="avatar" accept="image/*" onChange={pick} />
      <Suspense>{uncropped && <GateCrop aspect={1} maxBytes={MAX_BYTES} file={uncropped} onDone={keep} />}</Suspense>
    </div>
  );
}
