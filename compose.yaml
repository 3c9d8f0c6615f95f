# One server with PostgreSQL. Settings come from .env beside this file: see docs/deployment.md.
name: haven

services:
  console:
    build: .
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: '3000'
      DATA_DIR: /var/lib/haven/data
      DATABASE_URL: postgres://haven:${POSTGRES_PASSWORD:?set it in .env}@database/haven
      SECRET_KEY: ${SECRET_KEY:?set it in .env}
    # Plain HTTP, so only for a proxy on the same host.
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - console:/var/lib/haven
    # The server takes up to 25 seconds to finish its requests.
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: haven
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed until the first start has made the database.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, haven]
      interval: 5s
      retries: 24

volumes:
  console:
  database:
