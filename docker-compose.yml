# Six services, Kafka and a MongoDB replica set. Only the gateway is published, on 127.0.0.1:8080
# unless HOST or PORT says otherwise, in the shell or in .env. Settings for the services go in duelog.env.
name: duelog

x-image: &image
  build: .
  init: true
  # Nothing is set under `environment`, which would silently win over duelog.env.
  env_file:
    - docker/defaults.env
    - path: duelog.env
      required: false

x-service: &service
  <<: *image
  entrypoint: [node, --env-file=/data/keys.env, bin/duelog.js]
  restart: unless-stopped
  stop_grace_period: 30s
  volumes:
    - keys:/data:ro
    # Inside the package, so that a game can import duelog/game-kit and zod.
    - ./games:/duelog/games:ro
  depends_on:
    keys: { condition: service_completed_successfully }
    mongodb: { condition: service_healthy }
    kafka: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:9000/health/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"
    interval: 10s
    timeout: 5s
    start_period: 60s

services:
  gateway:
    <<: *service
    command: [serve, gateway]
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-8080}:8080
  accounts:
    <<: *service
    command: [serve, accounts]
  matchmaking:
    <<: *service
    command: [serve, matchmaking]
  battles:
    <<: *service
    command: [serve, battles]
  ranking:
    <<: *service
    command: [serve, ranking]
  tournaments:
    <<: *service
    command: [serve, tournaments]

  # Checks duelog.env. Generates the secrets on the first run, and keeps them out of the logs.
  keys:
    <<: *image
    entrypoint: [sh, -c, sh docker/check-settings.sh && duelog keys > /dev/null]
    volumes:
      - keys:/data

  mongodb:
    image: mongo:8.0
    command:
      - --replSet=duelog
      - --bind_ip_all
      - --quiet
      - --setParameter=transactionLifetimeLimitSeconds=10
      - --wiredTigerEngineConfigString=eviction_dirty_target=25,eviction_dirty_trigger=40,eviction_updates_target=15,eviction_updates_trigger=30
    environment:
      # The image sets this to 0, with which mongod refuses to start on newer Linux kernels.
      GLIBC_TUNABLES: glibc.pthread.rseq=1
    restart: unless-stopped
    stop_grace_period: 30s
    volumes:
      - mongodb:/data/db
    # The first check forms the replica set.
    healthcheck:
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - |
          if (!db.hello().setName) rs.initiate({ _id: 'duelog', members: [{ _id: 0, host: 'mongodb:27017' }] });
          quit(db.hello().isWritablePrimary ? 0 : 1);
      interval: 5s
      timeout: 10s
      start_period: 60s

  kafka:
    image: apache/kafka:4.3.2
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: 1
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_GROUP_MIN_SESSION_TIMEOUT_MS: 1000
      KAFKA_HEAP_OPTS: -Xmx512m
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, 'kafka:9092']
      interval: 10s
      timeout: 20s
      start_period: 60s

volumes:
  keys:
  mongodb:
  kafka:
