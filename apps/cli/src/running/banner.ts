import { keysFile } from '../data-folder.js';

interface Started {
  url: string;
  folder: string;
  cluster: boolean;
  hasWebClient: boolean;
}

export function banner({ url, folder, cluster, hasWebClient }: Started): string {
  return [
    '',
    `Duelog is ready at ${url} (${cluster ? 'six processes on Kafka' : 'one process'}).`,
    '',
    ...(hasWebClient ? [`  Play  ${url}`] : []),
    `  API   ${url}/api/docs`,
    `  Keys  ${keysFile(folder)}`,
    '',
    'Register a player:',
    `  curl ${url}/api/players -H 'content-type: application/json' -d '{"nickname":"Ada","password":"secret"}'`,
    '',
    'Ctrl-C stops everything and keeps the data.',
    '',
  ].join('\n');
}
