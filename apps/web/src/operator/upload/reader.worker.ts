import { readResults } from '@duelog/importer/read';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof readResults>>) => {
  readResults(...data).then((reading) => postMessage(reading), reportError);
});
