import { demand } from './errors.ts';

const MESSAGE_KEYS = ['content', 'components', 'attachments', 'allowed_mentions', 'flags'];
const NAME = /^[-_\p{Ll}\p{N}]{1,32}$/u;
const LINK_STYLE = 5;
const CHANNEL_PICKER = 8;
const CHANNEL_OPTION = 7;
const EPHEMERAL_AND_NO_EMBEDS = 64 | 4;

function checkKeys(value: object, known: readonly string[], what: string): void {
  const unknown = Object.keys(value).filter((key) => !known.includes(key));
  demand(unknown.length === 0, `${what} has unknown keys: ${unknown.join(', ')}`);
}

function checkText(value: unknown, least: number, most: number, what: string): void {
  const fits = typeof value === 'string' && value.length >= least && value.length <= most;
  demand(fits, `${what} must have ${least} to ${most} characters: ${JSON.stringify(value)}`);
}

function checkUnique(values: readonly unknown[], what: string): void {
  demand(new Set(values).size === values.length, `${what} repeat: ${values.join(', ')}`);
}

/** Embeds, other selects and layout components are not modelled, so they count as unknown. */
export function checkMessage(body: any, isPost = false): void {
  const extraKeys = isPost ? ['nonce', 'enforce_nonce'] : [];
  checkKeys(body, [...MESSAGE_KEYS, ...extraKeys], 'A message');
  checkText(body.content ?? '', 0, 2000, 'Content');
  demand(((body.flags ?? 0) & ~EPHEMERAL_AND_NO_EMBEDS) === 0, `Unexpected flags ${body.flags}`);
  if ('nonce' in body) checkText(body.nonce, 1, 25, 'A nonce');
  const { parse, users = [], roles = [] } = body.allowed_mentions ?? {};
  demand(parse?.length === 0 && users.length === 0, 'The message could ping');
  demand(isPost || roles.length === 0, 'Only a new post may ping a role');
  for (const attachment of body.attachments ?? []) {
    checkKeys(attachment, ['id', 'filename', 'description'], 'An attachment');
    checkText(attachment.description ?? '', 0, 1024, 'Alt text');
  }
  checkRows(body.components ?? []);
}

function checkRows(rows: any[]): void {
  demand(rows.length <= 5, 'A message has more than 5 rows', 'components');
  for (const row of rows) {
    checkKeys(row, ['type', 'components'], 'A row');
    const size = row.components?.length;
    demand(row.type === 1 && size >= 1 && size <= 5, 'A row must hold 1 to 5 buttons');
    const hasPicker = row.components.some(({ type }: any) => type === CHANNEL_PICKER);
    demand(!hasPicker || size === 1, 'A select shares a row');
  }
  const all = rows.flatMap((row) => row.components);
  for (const link of all.filter(({ style }) => style === LINK_STYLE)) {
    checkKeys(link, ['type', 'url', 'label', 'style', 'disabled'], 'A link');
    checkText(link.url, 1, 512, 'A url');
    checkText(link.label, 1, 80, 'A label');
  }
  const buttons = all.filter(({ style }) => style !== LINK_STYLE);
  for (const picker of buttons.filter(({ type }) => type === CHANNEL_PICKER)) {
    checkKeys(picker, ['type', 'custom_id', 'placeholder', 'channel_types'], 'A select');
    checkText(picker.custom_id, 1, 100, 'A custom_id');
    checkText(picker.placeholder, 1, 150, 'A placeholder');
  }
  for (const button of buttons.filter(({ type }) => type !== CHANNEL_PICKER)) {
    checkKeys(button, ['type', 'custom_id', 'label', 'style', 'disabled'], 'A button');
    demand(button.type === 2 && [1, 2, 3, 4].includes(button.style), 'Not a clickable button');
    checkText(button.custom_id, 1, 100, 'A custom_id');
    checkText(button.label, 1, 80, 'A label');
  }
  checkUnique(
    buttons.map((button) => button.custom_id),
    'The custom_ids',
  );
}

export function checkChoices(choices: any[]): void {
  demand(choices.length <= 25, 'More than 25 choices');
  for (const choice of choices) {
    checkKeys(choice, ['name', 'value', 'name_localizations'], 'A choice');
    for (const name of versionsOf(choice, 'name')) checkText(name, 1, 100, "A choice's name");
    checkText(choice.value, 0, 100, "A choice's value");
  }
}

export function checkCommands(commands: any[]): void {
  demand(commands.length <= 100, 'More than 100 commands');
  checkNamed(commands, ['default_member_permissions', 'contexts', 'integration_types']);
  for (const command of commands) demand(lengthOf(command) <= 8000, 'A command is too long');
}

function checkNamed(items: any[], extraKeys: readonly string[]): void {
  checkUnique(
    items.map((item) => item.name),
    'Names',
  );
  for (const [index, item] of items.entries()) {
    const keys = ['type', 'name', 'description', 'description_localizations', 'options'];
    checkKeys(item, [...keys, ...extraKeys], item.name);
    demand(NAME.test(item.name), `Bad name: ${item.name}`);
    for (const text of versionsOf(item, 'description')) checkText(text, 1, 100, 'A description');
    demand(!item.required || index === 0 || items[index - 1].required, 'Required options go first');
    demand(!(item.autocomplete && item.choices), 'An option has both choices and autocomplete');
    demand(item.type === 3 || !(item.autocomplete || item.choices), 'A picker has choices');
    demand(item.type === CHANNEL_OPTION || !item.channel_types, 'Only a channel has channel types');
    demand((item.options ?? []).length <= 25, 'More than 25 options');
    checkChoices(item.choices ?? []);
    checkNamed(item.options ?? [], ['required', 'choices', 'autocomplete', 'channel_types']);
  }
}

/** A field in English and in each language that it is translated to. */
function versionsOf(item: any, field: string): string[] {
  return [item[field] ?? '', ...Object.values<string>(item[`${field}_localizations`] ?? {})];
}

/** Discord counts the longest version of each field. */
function lengthOf(item: any): number {
  const longest = (field: string) =>
    Math.max(...versionsOf(item, field).map(({ length }) => length));
  const own = longest('name') + longest('description') + longest('value');
  const children: any[] = [...(item.options ?? []), ...(item.choices ?? [])];
  return children.reduce((sum, child) => sum + lengthOf(child), own);
}
