import kafkajs, { type Admin } from 'kafkajs';

/** A commit's events take up to 512 KiB, and each grows by its CloudEvents attributes. */
const MAX_MESSAGE_BYTES = 2 * 2 ** 20;

/** All that a topic must not inherit from its broker. */
export const TOPIC_SETTINGS = [
  { name: 'cleanup.policy', value: 'delete' },
  { name: 'retention.ms', value: '-1' },
  { name: 'retention.bytes', value: '-1' },
  // A broker may compress what it is sent, and of its codecs kafkajs reads only gzip.
  { name: 'compression.type', value: 'producer' },
  { name: 'max.message.bytes', value: String(MAX_MESSAGE_BYTES) },
];

export async function correctSettings(admin: Admin, topic: string): Promise<void> {
  const resource = { type: kafkajs.ConfigResourceTypes.TOPIC, name: topic };
  const { resources } = await admin.describeConfigs({ resources: [resource], includeSynonyms: false });
  const own = new Map(
    resources
      .flatMap(({ configEntries }) => configEntries)
      .filter(({ configSource }) => configSource === kafkajs.ConfigSource.TOPIC_CONFIG)
      .map(({ configName, configValue }) => [configName, configValue]),
  );
  if (TOPIC_SETTINGS.every(({ name, value }) => own.get(name) === value)) return;

  // This call resets every setting that it leaves out, so the operator's go with it.
  for (const { name, value } of TOPIC_SETTINGS) own.set(name, value);
  const configEntries = [...own].map(([name, value]) => ({ name, value }));
  await admin.alterConfigs({ validateOnly: false, resources: [{ ...resource, configEntries }] });
}
