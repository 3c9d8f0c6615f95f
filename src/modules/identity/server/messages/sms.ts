import { Failure, invalid, type App, type Language } from 'haven-console/server';
import { Undeliverable } from './courier';
import { courierOf } from './couriers';

/** For a text that someone is waiting for: a refusal reaches them as a failure. Never call it inside a write. */
export async function sendSmsNow(
  app: App,
  reader: { id?: number; phoneNumber: string; language?: Language | null },
  texts: Record<Language, string>,
): Promise<void> {
  try {
    await courierOf(app, 'sms')({ to: reader.phoneNumber, userId: reader.id, text: texts[reader.language ?? 'en'] });
  } catch (error) {
    app.log.warn({ cause: (error as Error).message }, 'SMS not sent');
    throw error instanceof Undeliverable
      ? invalid({ msg: 'SMS_NUMBER_REFUSED', param: 'phoneNumber' })
      : new Failure(503, 'SMS_UNAVAILABLE');
  }
}
