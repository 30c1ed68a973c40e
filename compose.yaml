# A headless Chromium in a container:
#
#   docker compose up --detach --wait
#   gormes-browser connect
#
# Another service of this project reaches it with CHROME_REMOTE_DEBUGGING_URL=http://chromium:9222.
services:
  chromium:
    build:
      dockerfile_inline: |
        FROM debian:bookworm-slim
        RUN apt-get update \
         && apt-get install --yes --no-install-recommends ca-certificates chromium curl fonts-liberation socat \
         && rm -rf /var/lib/apt/lists/*
    # Chromium listens on loopback only, so socat carries the port out. Its sandbox needs privileges that a container
    # lacks; the container, with no capabilities, stands in for it.
    command:
      - sh
      - -c
      - >-
        socat TCP-LISTEN:9222,fork,reuseaddr,nodelay TCP:127.0.0.1:9223,nodelay &
        exec chromium --headless=new --no-sandbox --remote-debugging-port=9223 --user-data-dir=/tmp/profile
        --window-size=1280,900 --no-first-run about:blank
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    init: true
    shm_size: 1gb
    # Whoever reaches this port controls the browser. Keep it on loopback.
    ports: ["127.0.0.1:9222:9222"]
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:9222/json/version"]
      interval: 5s
