# One process on SQLite. For Redis, put these two lines in .env:
#   COMPOSE_PROFILES=redis
#   STORE_URL=redis://redis:6379
services:
  yukon:
    build: .
    init: true
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: '3000'
    ports:
      # This machine only: put a proxy with TLS in front for PUBLIC_URL.
      - 127.0.0.1:3000:3000
    volumes:
      - data:/app/data
      - redis:/app/redis-volume:ro
    depends_on:
      redis:
        condition: service_healthy
        required: false
    # A host whose games are in the Redis below must not start on another, empty store.
    entrypoint:
      - sh
      - -c
      - |
        case "$$1 $$STORE_URL" in
          'start redis://redis' | 'start redis://redis'[:/]*) ;;
          start*) if [ -e redis-volume/appendonlydir ] || [ -e redis-volume/dump.rdb ]; then
            echo 'Your games are in Redis. Add COMPOSE_PROFILES=redis and STORE_URL=redis://redis:6379 to .env, or see docs/hosting.md to move them.' >&2
            exit 1
          fi ;;
        esac
        exec node dist/src/cli/main.js "$$@"
      - yukon
    command: start

  redis:
    profiles: [redis]
    image: redis:7-alpine
    command: redis-server --appendonly yes --maxmemory-policy noeviction
    restart: unless-stopped
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      retries: 30

volumes:
  data:
  redis:
