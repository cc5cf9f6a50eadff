// Run as a worker: an SMTP server that takes everything and keeps nothing. It posts its port.
import { createServer, type AddressInfo } from 'node:net';
import { parentPort } from 'node:worker_threads';
import { HOST } from '../stack/ports.ts';

const END = '\r\n.\r\n';

const server = createServer({ noDelay: true }, (socket) => {
  let [unread, isInMessage] = ['', false];
  socket
    .setEncoding('latin1')
    .on('error', () => socket.destroy())
    .write('220 Ready\r\n');
  socket.on('data', (chunk: string) => {
    unread += chunk;
    if (!unread.endsWith(isInMessage ? END : '\r\n')) return;
    isInMessage = !isInMessage && unread.startsWith('DATA');
    unread = '';
    socket.write(isInMessage ? '354 Go ahead\r\n' : '250 OK\r\n');
  });
}).listen(0, HOST, () => parentPort?.postMessage((server.address() as AddressInfo).port));
