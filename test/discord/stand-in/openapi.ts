import { readFileSync } from 'node:fs';
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { demand } from './errors.ts';

const SCHEMAS = {
  post: 'MessageCreateRequest',
  edit: 'MessageEditRequestPartial',
  reply: 'CreateMessageInteractionCallbackRequest',
  update: 'UpdateMessageInteractionCallbackRequest',
  suggest: 'ApplicationCommandAutocompleteCallbackRequest',
  followUp: 'IncomingWebhookRequestPartial',
  editReply: 'IncomingWebhookUpdateRequestPartial',
  thread: 'CreateTextThreadWithMessageRequest',
  command: 'ApplicationCommandUpdateRequest',
} as const;

const validators = new Map<string, ValidateFunction | undefined>();

/** Compiles Discord's OpenAPI file, if `DISCORD_OPENAPI` names it. Too slow to do mid-request. */
export function loadOpenApi(): void {
  const path = process.env.DISCORD_OPENAPI;
  if (!path || validators.size > 0) return;
  const ajv = new Ajv2020({ strict: false, validateSchema: false, code: { optimize: false } });
  formats.default(ajv);
  ajv.addFormat('snowflake', true).addFormat('nonce', true);
  ajv.addSchema({ components: JSON.parse(readFileSync(path, 'utf8')).components }, 'discord');
  for (const [kind, name] of Object.entries(SCHEMAS)) {
    validators.set(kind, ajv.compile({ $ref: `discord#/components/schemas/${name}` }));
  }
}

export function checkSchema(kind: keyof typeof SCHEMAS, body: unknown): void {
  const validate = validators.get(kind);
  if (!validate) return;
  demand(validate(body), `Not a valid ${SCHEMAS[kind]}: ${JSON.stringify(validate.errors)}`);
}
