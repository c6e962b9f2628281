import { expect, test } from 'vitest';
import { clientOf, from } from '../support/client.ts';
import { eventually, listen, newStream, worker } from '../support/object.ts';
import { simulate } from '../support/simulation.ts';

test('a stranger’s reads spend their own allowance, and a crowd’s leave the portraits and the table alone', () =>
  simulate('whirlwind', async ({ server, stream }) => {
    await stream.play('add Ana');
    await stream.gm('PATCH', '/characters/1-1', { portrait: 'data:image/png;base64,AAAA' });
    const read = async (address, path = `${stream.path}/watch/seat`) =>
      (await from(server, address).fetch(path)).status;
    const flood = async (address, count) => {
      for (let i = 1; i < count; i++) await read(address);
      return read(address);
    };
    expect([await flood('192.0.2.0', 300), await flood('192.0.2.0', 100), await read('192.0.2.1')]).toEqual([
      200, 429, 200,
    ]);
    for (let i = 2; i <= 10; i++) await flood(`192.0.2.${i}`, 300);
    const { portrait } = await clientOf(from(server, '192.0.2.0'), stream).card('Ana');
    expect([await read('192.0.2.99'), await read('192.0.2.0', portrait)]).toEqual([429, 200]);
  }));

test('one address takes ten seats at most, and a full watch page says that it is full', async () => {
  const stream = await newStream();
  await stream.configure({ mostWatchers: 11 });
  const [greedy, second, third] = [1, 2, 3].map((n) => from(worker, `192.0.2.${n}`));
  const seats = [];
  for (const server of [...Array(11).fill(greedy), second, third])
    seats.push((await listen(stream, undefined, server)).status);
  expect(seats.slice(9)).toEqual([101, 429, 101, 429]);
  expect((await clientOf(third, stream).as('', 'GET', '/watch/seat')).reply).toBe(
    'This watch page is full. The limit is 11 watchers.',
  );
  expect((await listen(stream, stream.keys.overlay, greedy)).status).toBe(101);
});

test('a watcher who pings without end is cut off, and the overlay’s pings are still answered', async () => {
  const stream = await newStream();
  const [watcher, overlay] = [await listen(stream), await listen(stream, stream.keys.overlay)];
  for (let i = 0; i < 200; i++) watcher.socket.send('ping');
  overlay.socket.send('ping');
  await eventually(() => expect([watcher.closed, overlay.messages.at(-1)]).toEqual([1008, 'pong']));
  expect(watcher.messages.filter((message) => message === 'pong').length).toBeLessThan(70);
});
