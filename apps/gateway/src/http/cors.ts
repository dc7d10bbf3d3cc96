import type { NestFastifyApplication } from '@nestjs/platform-fastify';

const PREFLIGHT_CACHE_SECONDS = 7_200;

export function allowOrigins(app: NestFastifyApplication, origins: string[]): void {
  if (origins.length === 0) return;
  app.enableCors({
    origin: origins,
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: [
      'ETag',
      'Retry-After',
      'X-Request-Id',
      'X-Next-Cursor',
      'Last-Event-ID',
      'Preference-Applied',
      'Content-Disposition',
    ],
    maxAge: PREFLIGHT_CACHE_SECONDS,
    strictPreflight: false,
  });
}
