import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, LOOPBACK, startKafka } from '@duelog/local-stack';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { connect } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { removeFolder, startDuelog, temporaryFolder } from '../support/index.js';

const PASSWORD = 'kafka-password';
const LOGIN_MODULES = 'org.apache.kafka.common.security';

const folder = temporaryFolder();
const [key, certificate, keystore] = ['key', 'certificate', 'keystore'].map((name) =>
  join(folder, `${name}.pem`),
);
let kafka, duelog;

beforeAll(async () => {
  const subject = ['-subj', '/CN=kafka', '-addext', `subjectAltName=IP:${LOOPBACK}`];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', certificate, ...subject],
    { stdio: 'pipe' },
  );
  writeFileSync(keystore, Buffer.concat([readFileSync(key), readFileSync(certificate)]));

  const address = `${LOOPBACK}:${await freePort()}`;
  const scram = ['SCRAM-SHA-256', 'SCRAM-SHA-512'];
  kafka = await startKafka({
    folder: join(folder, 'kafka'),
    extras: {
      listener: `SASL_SSL://${address}`,
      properties: {
        'listener.security.protocol.map': 'CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL',
        'ssl.keystore.type': 'PEM',
        'ssl.keystore.location': keystore,
        'sasl.enabled.mechanisms': ['PLAIN', ...scram].join(),
        'listener.name.sasl_ssl.plain.sasl.jaas.config': `${LOGIN_MODULES}.plain.PlainLoginModule required user_duelog="${PASSWORD}";`,
        'listener.name.sasl_ssl.scram-sha-256.sasl.jaas.config': `${LOGIN_MODULES}.scram.ScramLoginModule required;`,
        'listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config': `${LOGIN_MODULES}.scram.ScramLoginModule required;`,
      },
      formatArguments: scram.flatMap((mechanism) => [
        '--add-scram',
        `${mechanism}=[name=duelog,password=${PASSWORD}]`,
      ]),
    },
  });
  duelog = await startDuelog({
    env: {
      KAFKA_BROKERS: address,
      KAFKA_TLS: 'on',
      KAFKA_TLS_CA_FILE: certificate,
      KAFKA_SASL_MECHANISM: 'scram-sha-512',
      KAFKA_SASL_USERNAME: 'duelog',
      KAFKA_SASL_PASSWORD: PASSWORD,
      DUELOG_LOG_LEVEL: 'debug',
    },
  });
});
afterAll(async () => {
  await duelog?.stop();
  await kafka?.kill();
  removeFolder(folder);
});

const kafkaCheckWith = async (env) =>
  (await runAudit({ ...duelog.env, ...env })).checks.find(({ name }) => name === 'kafka');

test('a match travels through a broker that demands TLS and SASL, and no log shows the password', async () => {
  const api = connect(duelog);
  const [winner, loser] = await api.players(2);

  await api.play(winner, loser);

  expect(await winner.read('/me')).toMatchObject({ score: 1001 });
  expect(duelog.output()).not.toContain(PASSWORD);
});

test.each(['plain', 'scram-sha-256'])('the mechanism %s works too', async (KAFKA_SASL_MECHANISM) => {
  const { status, checked } = await kafkaCheckWith({ KAFKA_SASL_MECHANISM });
  expect([status, checked > 0]).toEqual(['passed', true]);
});

test.each([
  ['a wrong password', { KAFKA_SASL_PASSWORD: 'guess' }, /authentication failed/i],
  [
    'a certificate that no known authority signed',
    { KAFKA_TLS_CA_FILE: undefined },
    /self.signed certificate/,
  ],
])('%s is named as the cause', async (_, env, cause) => {
  expect(await kafkaCheckWith(env)).toMatchObject({
    status: 'unfinished',
    error: expect.stringMatching(cause),
  });
});
