import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** Quoted-printable or base64, as one part of a message says. */
function decoded(part) {
  const [headers, ...rest] = part.split('\n\n');
  const body = rest.join('\n\n');
  if (/encoding: base64/i.test(headers)) return Buffer.from(body, 'base64').toString();
  const bytes = body
    .replaceAll('=\n', '')
    .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(`0x${hex}`));
  return /encoding: quoted/i.test(headers) ? Buffer.from(bytes, 'latin1').toString() : body;
}

/**
 * An SMTP server for one world (`through: { smtp: port }`), which can refuse. Set `refuse` to a function from a
 * recipient to the reply that they get, or to nothing if their mail is taken.
 */
export async function startMailServer() {
  const mail = { received: [], refuse: () => undefined, mostAtOnce: 0 };
  let open = 0;
  const server = createServer({ noDelay: true }, (socket) => {
    const say = (reply) => socket.write(`${reply}\r\n`);
    let [to, lines] = [];
    socket.on('error', () => socket.destroy());
    createInterface({ input: socket, crlfDelay: Infinity })
      .on('error', () => undefined)
      .on('line', (line) => {
        if (lines && line !== '.') return lines.push(line.replace(/^\./, ''));
        if (lines) {
          const source = lines.join('\n');
          const header = (name) =>
            new RegExp(`^${name}:\\s*(.*)`, 'im').exec(source.replace(/\n(?=[ \t])/g, ''))[1];
          const parts = (type) =>
            source
              .split(/^----.*\n/m)
              .filter((part) => type.test(part))
              .map(decoded)
              .join('\n');
          mail.received.push({
            to,
            id: header('Message-ID'),
            subject: header('Subject'),
            text: parts(/^content-type: text\/(plain|calendar)/i),
            html: parts(/^content-type: text\/html/i),
          });
          [lines, open] = [undefined, open - 1];
        } else if (line.startsWith('RCPT')) {
          to = /<(.*)>/.exec(line)[1];
          const refusal = mail.refuse(to);
          if (refusal) return say(refusal);
          mail.mostAtOnce = Math.max(mail.mostAtOnce, ++open);
        } else if (line === 'DATA') {
          lines = [];
          return say('354 Go ahead');
        }
        return say('250 OK');
      });
    say('220 Ready');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(mail, {
    port: server.address().port,
    to: (address, subject = /./) =>
      mail.received.filter((one) => one.to === address && one.subject.match(subject)),
    close: () => server.close(),
  });
}
