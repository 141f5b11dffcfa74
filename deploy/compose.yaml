# Two Parlor processes, with two shards each, on one PostgreSQL. docs/postgresql.md explains it.
# Set DISCORD_TOKEN and POSTGRES_PASSWORD, then: docker compose -f deploy/compose.yaml up -d --build
name: parlor

x-process: &process
  build: ..
  init: true
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy

x-environment: &environment
  DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN to the token of the bot}
  PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a long random text}
  PARLOR_DATABASE: postgresql://parlor@database/parlor
  PARLOR_SHARD_COUNT: "4"

services:
  shards-0-1:
    <<: *process
    environment:
      <<: *environment
      PARLOR_SHARDS: "0-1"

  shards-2-3:
    <<: *process
    environment:
      <<: *environment
      PARLOR_SHARDS: "2-3"

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=parlor"]
      interval: 5s
      retries: 20

volumes:
  games:
