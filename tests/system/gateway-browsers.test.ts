import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { removeFolder, startDuelog, temporaryFolder } from '../support/index.js';
import { rawHttp } from '../support/raw-http.js';

const ORIGIN = 'https://game.example.com';
const PAGE = '<!doctype html><title>Game</title>';
const SCRIPT = '/assets/index-Bx3_9kQz.js';

const web = temporaryFolder();
let duelog, http;

beforeAll(async () => {
  mkdirSync(join(web, 'assets'));
  writeFileSync(join(web, 'index.html'), PAGE);
  writeFileSync(join(web, SCRIPT), 'play()');
  writeFileSync(join(web, `${SCRIPT}.gz`), gzipSync('play()'));
  duelog = await startDuelog({ env: { DUELOG_CORS_ORIGINS: ORIGIN, DUELOG_WEB_DIR: web } });
  http = rawHttp(duelog.url);
});

afterAll(async () => {
  await duelog?.stop();
  removeFolder(web);
});

describe('CORS', () => {
  const allowedOrigin = ({ headers }) => headers.get('access-control-allow-origin');

  test('a preflight allows the methods and headers that clients use', async () => {
    const answer = await http.send('OPTIONS /me/ticket', {
      headers: {
        origin: ORIGIN,
        'access-control-request-method': 'PUT',
        'access-control-request-headers': 'authorization,content-type,idempotency-key',
      },
    });
    expect([answer.status, allowedOrigin(answer)]).toEqual([204, ORIGIN]);
    expect(answer.headers.get('access-control-allow-methods')).toMatch(/PUT.*PATCH.*DELETE/);
    expect(answer.headers.get('access-control-allow-headers')).toContain('idempotency-key');
  });

  test.each([
    [200, 'GET /games'],
    [400, 'GET /players/%ff'],
    [401, 'GET /me'],
    [404, 'GET /no-such-route'],
    [405, 'PUT /games'],
    [413, 'POST /players', 'x'.repeat(70_000)],
  ])('a %i can be read by a listed origin, and by no other', async (status, route, body = undefined) => {
    const listed = await http.send(route, { body, headers: { origin: ORIGIN } });
    expect([listed.status, allowedOrigin(listed)]).toEqual([status, ORIGIN]);
    expect(
      allowedOrigin(await http.send(route, { body, headers: { origin: `${ORIGIN}.example.net` } })),
    ).toBeNull();
  });

  test('a stream can be read too, and caches are told what it depends on', async () => {
    const { token } = await http.newPlayer();
    const stream = await http.listen('/me/events', { as: token, headers: { origin: ORIGIN } });
    stream.close();
    expect(allowedOrigin(stream)).toBe(ORIGIN);
    expect(stream.headers.get('vary')).toBe('Origin, Accept-Language');
    expect(stream.headers.get('access-control-expose-headers')).toContain('Retry-After');
  });
});

describe('the web client', () => {
  test.each(['/', '/matches/17?replay=1', '/apiary', '/assets/..%2f..%2fpackage.json'])(
    '%s gives the page, never cached and under a strict policy',
    async (path) => {
      const response = await fetch(duelog.url + path);
      expect([response.status, await response.text()]).toEqual([200, PAGE]);
      expect(response.headers.get('cache-control')).toBe('no-cache');
      expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
    },
  );

  test('a hashed asset comes compressed, and is cached for good', async () => {
    const response = await fetch(duelog.url + SCRIPT, { headers: { 'accept-encoding': 'gzip' } });
    expect([response.headers.get('content-encoding'), await response.text()]).toEqual(['gzip', 'play()']);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(response.headers.get('cache-control')).toContain('immutable');
  });

  test('Swagger UI loads its files from the gateway itself', async () => {
    const { text } = await http.send('GET /docs');
    const files = text
      .match(/(?<=(?:src|href)=")[^"]+/g)
      .map((link) => new URL(link, `${duelog.url}/api/docs`));
    expect(files.length).toBeGreaterThan(2);
    for (const file of files) {
      expect(file.origin).toBe(duelog.url);
      expect((await fetch(file, { method: 'HEAD' })).status).toBe(200);
    }
  });
});
