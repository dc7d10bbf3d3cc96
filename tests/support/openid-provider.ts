import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { LOOPBACK } from '@duelog/local-stack';
import Provider from 'oidc-provider';

const CLIENT = { clientId: 'duelog', clientSecret: 'a-secret-of-the-client' };

/** A real OpenID provider on loopback, which signs in whoever `script.subject` names and can be made to misbehave. */
export async function startOpenIdProvider(duelogUrl: string) {
  const server = createServer();
  await once(server.listen(0, LOOPBACK), 'listening');
  const issuer = `http://${LOOPBACK}:${server.address().port}`;
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2_048 });
  const script = {
    /** Without one, the person refuses. */
    subject: 'somebody',
    /** What its ID tokens say besides, or instead. */
    claims: {},
    codeSeconds: 60,
    fault: undefined as 'down' | 'hangs' | undefined,
  };

  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: CLIENT.clientId,
        client_secret: CLIENT.clientSecret,
        redirect_uris: [`${duelogUrl}/api/oidc/callback`],
      },
    ],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['a-secret-of-the-provider'] },
    claims: { openid: ['sub'], profile: ['nickname'] },
    pkce: { required: () => true },
    clockTolerance: 0,
    ttl: {
      AuthorizationCode: () => script.codeSeconds,
      AccessToken: 60,
      IdToken: 60,
      Interaction: 60,
      Session: 60,
      Grant: 60,
    },
    // Its own pages load a font from the internet.
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  });

  provider.use(async (context, next) => {
    await next();
    if (!context.body?.id_token) return;
    const [header, payload] = context.body.id_token.split('.');
    const claims = { ...JSON.parse(Buffer.from(payload, 'base64url').toString()), ...script.claims };
    const signed = `${header}.${Buffer.from(JSON.stringify(claims)).toString('base64url')}`;
    context.body.id_token = `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
  });

  async function interact(request, response) {
    const accountId = script.subject;
    if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId });
    grant.addOIDCScope('openid profile');
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  const answer = provider.callback();
  server.on('request', (request, response) => {
    if (script.fault === 'down') request.socket.destroy();
    else if (!script.fault)
      void (request.url.startsWith('/interaction/') ? interact : answer)(request, response);
  });

  return {
    script,
    /** Its entry in DUELOG_OIDC_PROVIDERS, but for the name. */
    setting: { issuer, ...CLIENT },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

/** Follows redirects as a browser would, with its cookies, until one leads to `returnTo`. Gives every address. */
export async function browse(url: string, returnTo: string): Promise<string[]> {
  const [addresses, cookies] = [[url], new Map()];
  while (!addresses.at(-1).startsWith(returnTo)) {
    const response = await fetch(addresses.at(-1), {
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
    });
    const [location, text] = [response.headers.get('location'), await response.text()];
    if (!location) throw new Error(`${addresses.at(-1)} gave ${response.status}: ${text}`);
    for (const line of response.headers.getSetCookie()) cookies.set(line.split('=')[0], line.split(';')[0]);
    addresses.push(new URL(location, addresses.at(-1)).href);
  }
  return addresses;
}
