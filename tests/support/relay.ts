import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { listening } from './listening';

/**
 * An SMTP server on loopback that offers a login and no STARTTLS. `refusals` holds, by recipient, its answer to RCPT TO
 * or, as `{ afterData }`, to the mail itself.
 */
export async function scriptedRelay(refusals = {}) {
  const [heard, delivered] = [[], []];
  const relay = createServer((socket) => {
    let [recipient, isInData] = ['', false];
    function answerTo(line) {
      if (isInData) {
        if (line !== '.') return undefined;
        isInData = false;
        if (!refusals[recipient]) delivered.push(recipient);
        return refusals[recipient]?.afterData ?? '250 2.0.0 Ok';
      }
      if (line.startsWith('EHLO')) return '250-relay\r\n250 AUTH PLAIN';
      if (line.startsWith('AUTH')) return '235 2.7.0 Ok';
      if (line === 'STARTTLS') return '502 5.5.1 Error: command not implemented';
      isInData = line === 'DATA';
      if (isInData) return '354 Go on';
      if (!line.startsWith('RCPT')) return '250 2.0.0 Ok';
      recipient = /<(.*)>/.exec(line)[1];
      return typeof refusals[recipient] === 'string' ? refusals[recipient] : '250 2.1.5 Ok';
    }
    socket.write('220 relay ESMTP\r\n');
    createInterface(socket)
      .on('error', () => undefined)
      .on('line', (line) => {
        heard.push(line);
        const answer = answerTo(line);
        if (answer) socket.write(`${answer}\r\n`);
      });
  });
  return { port: await listening(relay), heard, delivered };
}
