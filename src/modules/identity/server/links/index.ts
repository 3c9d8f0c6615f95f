import { daysFromNow, withOperations, type App } from 'haven-console/server';
import { invite } from './invitation';
import { checkLink, forgotPassword, renewLink, resendVerificationEmail } from './requests';

export { sendInvitation, sendPasswordLink, sendVerification } from './send';

/** An expired link is kept this long, so that its page can still offer a new one. */
const KEPT_DAYS = 30;

async function sweepLinks({ store }: App): Promise<void> {
  await store.write(({ db }) => db.deleteFrom('mailedLink').where('expiresAt', '<', daysFromNow(-KEPT_DAYS)).execute());
}

export const links = withOperations('links', {
  handlers: { checkLink, renewLink, forgotPassword, resendVerificationEmail, sendInvitation: invite },
  jobs: [{ name: 'expired-links', everySeconds: 3600, run: sweepLinks }],
});
