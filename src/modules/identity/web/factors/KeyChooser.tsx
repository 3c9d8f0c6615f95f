import { WebAuthnAbortService } from '@simplewebauthn/browser';
import { askForKey, signInWithKey } from 'haven-console/client';
import { ANONYMOUS, Loader, t } from 'haven-console/gate';
import { useEffect, useState, type ReactNode } from 'react';
import { gateway } from '../session/gateway';
import type { Challenge } from './challenge';
import { verify } from './verify';
import { demandKeySupport, signWithKey } from './webauthn';

/** Time to find the chosen key and plug it in. */
const CHOICE_DELAY_MS = 3000;

async function answer(token: string, deviceId: number, signal: AbortSignal): ReturnType<typeof signInWithKey> {
  demandKeySupport();
  const { authRequest } = (await askForKey({ deviceid: deviceId, token }, gateway(), ANONYMOUS)).response;
  signal.throwIfAborted();
  const authResponse = await signWithKey(authRequest).finally(() => signal.throwIfAborted());
  return signInWithKey({ authRequest, authResponse, deviceId, token }, gateway(), ANONYMOUS);
}

const showModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

export function KeyChooser({ token, deviceList = [] }: Challenge): ReactNode {
  const isOnly = deviceList.length === 1;
  const [chosen, setChosen] = useState(isOnly ? deviceList[0] : undefined);
  useEffect(() => {
    if (!chosen) return undefined;
    const attempt = new AbortController();
    const start = async (): Promise<void> => {
      await verify('u2f', () => answer(token, chosen.id, attempt.signal));
      if (!attempt.signal.aborted) setChosen(undefined);
    };
    const timer = setTimeout(() => void start(), isOnly ? 0 : CHOICE_DELAY_MS);
    return () => {
      clearTimeout(timer);
      attempt.abort();
      WebAuthnAbortService.cancelCeremony();
    };
  }, [chosen, isOnly, token]);
  return (
    <>
      <ul className="sign-in-choices">
        {deviceList.map((device) => (
          <li key={device.id}>
            <button type="button" className="choice" onClick={() => setChosen(device)}>
              <strong>{device.devicename}</strong>
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        <dialog
          ref={showModal}
          className="sign-in-dialog"
          aria-labelledby="key-name"
          onClose={() => setChosen(undefined)}
        >
          <h2 id="key-name">{chosen.devicename}</h2>
          <p>{t('VERIFY.INSERT_KEY')}</p>
          <Loader />
          <form method="dialog">
            <button className="gate-button quiet">{t('ACTION.ABORT')}</button>
          </form>
        </dialog>
      )}
    </>
  );
}
