import { daysFromNow, insertMany, write, type App } from 'haven-console/server';
import { asDemoAccount } from '../../identity/server';

export async function fillDemo(app: App): Promise<void> {
  await write(await asDemoAccount(app, 'administrator'), (work) =>
    insertMany(work, 'ipFilter', [
      { ipaddress: '192.0.2.44', reason: 'Probed the license calls', expiry: daysFromNow(-3) },
      { ipaddress: '192.0.2.128/26', reason: 'Password guessing from many addresses' },
      { ipaddress: '203.0.113.7', reason: 'Flooded the sign-up form', expiry: daysFromNow(14) },
      { ipaddress: '203.0.113.128/25' },
    ]),
  );
}
