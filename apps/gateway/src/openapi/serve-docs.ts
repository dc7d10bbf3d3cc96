import type { INestApplication } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { API_PREFIX } from '../routing/route.js';
import { openApiDocument } from './openapi-document.js';

/** Serves the OpenAPI document and Swagger UI. The page loads nothing from another origin. */
export function serveDocs(app: INestApplication): void {
  SwaggerModule.setup(`${API_PREFIX}/docs`, app, () => openApiDocument() as OpenAPIObject, {
    jsonDocumentUrl: `${API_PREFIX}/openapi.json`,
    raw: ['json'],
    customSiteTitle: 'Duelog API',
    swaggerOptions: { validatorUrl: null, tryItOutEnabled: true },
  });
}
