# One container, on SQLite. See docs/administrator/installing.md.
name: qmc

services:
  qmc:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    init: true
    restart: unless-stopped
    # Longer than the server's own stop can take.
    stop_grace_period: 35s
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    logging:
      driver: local
    env_file:
      - path: .env
        required: false
    ports:
      - '${PUBLISH_ON:-127.0.0.1:8080}:8080'
    volumes:
      - data:/data

volumes:
  data:
