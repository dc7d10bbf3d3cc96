import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import type { Profiler, Runtime } from 'node:inspector';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { join } from 'node:path';
import type { NodeProcess } from './node-process.js';
import type { Rig } from './rig.js';

/** Whose code a script is, by its URL or else its function's name. The first match counts. */
const OWNERS: [string, RegExp][] = [
  ["MongoDB's driver", /node_modules\/(mongodb|bson|mongoose)\//],
  ['kafkajs', /node_modules\/kafkajs\//],
  ['Nest and Fastify', /node_modules\/(@nestjs|rxjs|fastify)\//],
  ['other libraries', /node_modules\//],
  ['own code', /^file:/],
  ['garbage collector', /^\(garbage collector\)$/],
  ['Node itself and its sockets', /^/],
];

/**
 * Does some work under V8's profiler, and gives the share of the processes' busy time that each owner's code
 * took, in per cent. Give it a run of its own: the profiler slows what it watches.
 */
export async function profile(
  rig: Rig,
  name: string,
  processes: Record<string, NodeProcess>,
  work: () => Promise<unknown>,
) {
  const folder = rig.profileFolder ?? rig.folder;
  mkdirSync(folder, { recursive: true });
  await Promise.all(Object.values(processes).map(({ probe }) => probe('startProfile')));
  await work();

  const owners = [];
  for (const [part, { probe }] of Object.entries(processes)) {
    const file = join(folder, `${name}-${part}.cpuprofile`);
    await probe('writeProfile', file);
    owners.push(ownersOfSamples(JSON.parse(readFileSync(file, 'utf8')) as Profiler.Profile));
  }
  const samples = owners.flat();
  const shareOf = (owner: string) =>
    (100 * samples.filter((other) => other === owner).length) / samples.length;
  return Object.fromEntries(
    OWNERS.map(([owner]) => [owner, shareOf(owner)] as const)
      .filter(([, share]) => share > 0)
      .sort((a, b) => b[1] - a[1]),
  );
}

/** A built-in function has no script, and counts for its caller. */
function ownersOfSamples({ nodes, samples = [] }: Profiler.Profile) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const callers = new Map(nodes.flatMap((node) => (node.children ?? []).map((id) => [id, node] as const)));
  const urlOf = (node?: Profiler.ProfileNode): string =>
    node ? sourceOf(node.callFrame) || urlOf(callers.get(node.id)) : '';
  const originOf = (node: Profiler.ProfileNode) => urlOf(node) || node.callFrame.functionName;
  return samples
    .map((id) => byId.get(id)!)
    .filter(({ callFrame }) => callFrame.functionName !== '(idle)')
    .map((node) => OWNERS.find(([, pattern]) => pattern.test(originOf(node)))![0]);
}

const sourceMaps = new Map<string, SourceMap | undefined>();

/** The product is bundled with its libraries, so a script's URL does not tell whose a function is. */
function sourceOf({ url, lineNumber, columnNumber }: Runtime.CallFrame): string {
  if (!url.startsWith('file:')) return url;
  if (!sourceMaps.has(url)) {
    const file = new URL(`${url}.map`);
    const json = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    sourceMaps.set(url, json ? new SourceMap(JSON.parse(json) as SourceMapPayload) : undefined);
  }
  const entry = sourceMaps.get(url)?.findEntry(lineNumber, columnNumber);
  return entry && 'originalSource' in entry ? new URL(entry.originalSource, url).href : url;
}
