// Asks for an address over 30 connections without a pause, and prints the answers a second. `$` stands for a counter.
// On bare sockets, so that the server is what limits the rate.
import { connect } from 'node:net';

const [port, path, seconds] = process.argv.slice(2);
const statuses = { 200: 0 };
let asked = 0;

for (let count = 0; count < 30; count += 1) {
  const socket = connect(Number(port), '127.0.0.1');
  let left = 0;
  const ask = () => {
    asked += 1;
    // Each comes from an address of its own, or the rate limit would turn most of them away.
    const from = `10.0.${(asked >> 8) & 255}.${asked & 255}`;
    socket.write(
      `GET ${path.replace('$', `${process.pid}x${asked}`)} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\nX-Forwarded-For: ${from}\r\n\r\n`,
    );
  };
  socket.on('connect', ask).on('data', (chunk) => {
    if (left === 0) {
      const head = chunk.toString('latin1', 0, chunk.indexOf('\r\n\r\n') + 4);
      const status = head.slice(9, 12);
      statuses[status] = (statuses[status] ?? 0) + 1;
      left = head.length + Number(/content-length: (\d+)/i.exec(head)[1]);
    }
    left -= chunk.length;
    if (left === 0) ask();
  });
}

setTimeout(() => {
  console.log(JSON.stringify({ rate: Math.round(statuses[200] / seconds), statuses: Object.keys(statuses) }));
  process.exit();
}, seconds * 1000);
