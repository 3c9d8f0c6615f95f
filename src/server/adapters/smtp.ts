import { Undeliverable, type Courier } from './courier';

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
}

export function smtpCourier(url: string, from: string): Courier {
  return async ({ to, subject, text, html }) => {
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({ url, ...TIMEOUTS });
    try {
      await transport.sendMail({ from, to: { name: '', address: to }, subject, text, html });
    } catch (error) {
      // The server's own words are left out, since they quote the address.
      const { code, command, responseCode = 0 } = error as SmtpError;
      // 530 asks for a login, which is the operator's to mend.
      const Fault = command === 'RCPT TO' && responseCode > 530 ? Undeliverable : Error;
      throw new Fault(`SMTP ${[command, code, responseCode].filter(Boolean).join(' ')}`);
    } finally {
      transport.close();
    }
  };
}
