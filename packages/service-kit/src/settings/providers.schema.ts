import { providerNameSchema } from '@duelog/contracts';
import { z } from 'zod';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const FORM =
  'must be a JSON list such as [{"name": "google", "issuer": "https://…", "clientId": "…", "clientSecret": "…"}]';

const text = (field: string) =>
  z.string(`needs a ${field} for each provider`).min(1, `has an empty ${field}`);

const providerSchema = z.strictObject(
  {
    name: text('name').refine(
      (name) => providerNameSchema.safeParse(name).success,
      'needs names of small letters and digits, such as google',
    ),
    label: text('label').optional(),
    issuer: z.url({ error: 'needs an issuer for each provider, as a URL', abort: true }).refine((url) => {
      const { protocol, hostname } = new URL(url);
      return protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname));
    }, 'needs issuers that begin with https://, unless they are on this machine'),
    clientId: text('clientId'),
    clientSecret: text('clientSecret'),
    clientAuth: z.enum(['post', 'basic'], 'takes a clientAuth of post or basic').default('post'),
  },
  'takes name, issuer, clientId, clientSecret, label and clientAuth for each provider, and nothing else',
);
export type OidcProvider = z.infer<typeof providerSchema>;

export const providersSetting = z
  .string()
  .transform((json): unknown => {
    try {
      return JSON.parse(json);
    } catch {
      // The parser's own message quotes the text, which holds secrets.
      return null;
    }
  })
  .pipe(z.array(providerSchema, FORM))
  .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'names a provider twice');
