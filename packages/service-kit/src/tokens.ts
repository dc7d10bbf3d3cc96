import { createSecretKey } from 'node:crypto';
import { type Clock, systemClock } from '@duelog/async';
import type { Login } from '@duelog/contracts';
import { JwtService } from '@nestjs/jwt';
import { z } from 'zod';

/** Each kind of token is good for its own use and no other. */
export const TOKEN_SECONDS = { access: 15 * 60, refresh: 30 * 86_400, stream: 60, flow: 10 * 60 };
export type TokenUse = keyof typeof TOKEN_SECONDS;

export interface Claims extends Login {
  /** How often the login had been refreshed when the token was made. */
  generation: number;
}

const envelopeSchema = z.looseObject({ use: z.string(), exp: z.number() });
const claimsSchema = z.object({ sub: z.string(), sid: z.string(), gen: z.int(), exp: z.number() });

/** Players' JSON Web Tokens. The first secret signs, and all are accepted. */
export class Tokens {
  private readonly signers: JwtService[];

  constructor(
    secrets: readonly string[],
    private readonly clock: Clock = systemClock,
  ) {
    // Given a string, jsonwebtoken first tries it as a private key, which takes far longer than the signature.
    this.signers = secrets.map(
      (secret) =>
        new JwtService({
          secret: createSecretKey(Buffer.from(secret)),
          verifyOptions: { algorithms: ['HS256'] },
        }),
    );
  }

  sign(use: TokenUse, { playerId, loginId, generation }: Claims): string {
    return this.seal(use, { sub: playerId, sid: loginId, gen: generation });
  }

  /** Gives undefined for a token that is forged, expired or meant for another use. */
  verify(use: TokenUse, token: string): (Claims & { expiresAtMs: number }) | undefined {
    const claims = this.unseal(use, token, claimsSchema);
    return (
      claims && {
        playerId: claims.sub,
        loginId: claims.sid,
        generation: claims.gen,
        expiresAtMs: claims.exp * 1_000,
      }
    );
  }

  /** Its holder can read the facts, and cannot change them. */
  seal(use: TokenUse, facts: object): string {
    const [signer] = this.signers;
    if (!signer) throw new Error('DUELOG_JWT_SECRET must be set.');
    return signer.sign({ use, ...facts, iat: this.nowSeconds() }, { expiresIn: TOKEN_SECONDS[use] });
  }

  unseal<Facts>(use: TokenUse, token: string, schema: z.ZodType<Facts>): Facts | undefined {
    for (const signer of this.signers) {
      const payload = payloadOf(signer, token, this.nowSeconds());
      if (payload?.use === use) return schema.safeParse(payload).data;
    }
    return undefined;
  }

  private nowSeconds(): number {
    return Math.floor(this.clock.nowMs() / 1_000);
  }
}

function payloadOf(
  signer: JwtService,
  token: string,
  clockTimestamp: number,
): z.infer<typeof envelopeSchema> | undefined {
  try {
    return envelopeSchema.parse(signer.verify(token, { clockTimestamp }));
  } catch {
    return undefined;
  }
}
