import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { API_PREFIX } from '../routing/route.js';
import { openApiDocument } from './openapi-document.js';

/** Serves the OpenAPI document and Swagger UI. The page loads nothing from another origin. */
export function serveDocs(app: NestFastifyApplication): void {
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', (request, reply, done) => {
      if (request.routeOptions.url?.startsWith(`${API_PREFIX}/docs`))
        reply.header('content-security-policy', "frame-ancestors 'none'");
      done();
    });
  SwaggerModule.setup(`${API_PREFIX}/docs`, app, () => openApiDocument() as OpenAPIObject, {
    jsonDocumentUrl: `${API_PREFIX}/openapi.json`,
    raw: ['json'],
    customSiteTitle: 'Duelog API',
    swaggerOptions: { validatorUrl: null, tryItOutEnabled: true },
  });
}
