services:
  yukon:
    build: .
    init: true
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      STORE_URL: redis://redis:6379
      HOST: 0.0.0.0
      PORT: '3000'
    ports:
      # This machine only: put a proxy with TLS in front for PUBLIC_URL.
      - 127.0.0.1:3000:3000
    depends_on:
      redis:
        condition: service_healthy

  redis:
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
  redis:
