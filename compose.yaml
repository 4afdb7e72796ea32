# The arcade on PostgreSQL and Redis. Settings go in a file called .env: see docs/deploying.md.
services:
  arcade:
    build: .
    restart: unless-stopped
    ports: ['${PUBLISH:-8010}:8010']
    env_file: [{ path: .env, required: false }]
    environment:
      HOST: 0.0.0.0
      PORT: 8010
      DATABASE_URL: postgres://game@postgres/game
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put it in .env. To make one, run openssl rand -hex 24}
      REDIS_URL: redis://redis
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: game
      POSTGRES_PASSWORD: *password
    volumes: ['postgres:/var/lib/postgresql']
    healthcheck:
      # By TCP, since the server that makes a new database answers only on its socket, and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=game]
      interval: 2s
      retries: 30

  # It holds nothing that must last.
  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

volumes:
  postgres:
