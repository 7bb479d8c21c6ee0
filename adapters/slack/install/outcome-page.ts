import type { IncomingMessage, ServerResponse } from 'node:http';
import { commandAsText } from '../../../src/app/contract/commands.ts';
import type { Part } from '../../../src/app/contract/view.ts';
import { wordsFor } from '../../../src/app/words/index.ts';
import { send } from '../../common/http.ts';
import { escapeEntities } from '../outbound/mrkdwn.ts';

/** The page at the end of "Add to Slack", in the browser's first language. */
export function sendOutcomePage(
  request: IncomingMessage,
  response: ServerResponse,
  isInstalled: boolean,
): void {
  const words = wordsFor(request.headers['accept-language']?.split(/[,;]/)[0]);
  const { ready, firstStep, failed, whyFailed, tryAgain } = words.slack.install;
  const title = html(isInstalled ? ready : failed);
  const body = isInstalled
    ? firstStep.map(html).join('')
    : `${html(whyFailed)} <a href="install">${html(tryAgain)}</a>`;
  const document = `<!doctype html>
<html lang="${words.tag}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<body style="font: 1.1rem/1.5 system-ui; max-width: 30rem; margin: 15vh auto; padding: 0 1rem">
<h1>${title}</h1>
<p>${body}</p>
`;
  send(response, isInstalled ? 200 : 400, document, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
    'cache-control': 'no-store',
  });
}

function html(part: Part): string {
  if (typeof part === 'string') return escapeEntities(part);
  return 'command' in part ? `<code>${escapeEntities(commandAsText(part.command))}</code>` : '';
}
