# Two instances behind nginx, on PostgreSQL and SeaweedFS. docs/administrator/installing.md shows how to make cluster.env.
# Run it with --env-file docker/cluster.env, as .env belongs to the single container.
name: qmc-cluster

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-instance: &instance
  <<: *service
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  # Longer than the server's own stop can take.
  stop_grace_period: 35s
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  env_file:
    # cluster.env names itself here. A cluster that is run without it keeps its settings in .env.
    - path: ${SETTINGS_FILE:-.env}
      required: false
  environment:
    QMC_DATABASE_URL: postgres://qmc@postgres/qmc
    # Apart from the address, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in docker/cluster.env, and name that with --env-file}
    QMC_SECRET_KEY: ${QMC_SECRET_KEY:?set it in docker/cluster.env, and name that with --env-file}
    QMC_S3_ENDPOINT: http://s3:8333
    QMC_S3_BUCKET: qmc
    QMC_S3_ACCESS_KEY: ${QMC_S3_ACCESS_KEY:?set it in docker/cluster.env, and name that with --env-file}
    QMC_S3_SECRET_KEY: ${QMC_S3_SECRET_KEY:?set it in docker/cluster.env, and name that with --env-file}
    QMC_TRUST_PROXY: &proxy 172.29.80.2
  depends_on:
    postgres:
      condition: service_healthy
    s3:
      condition: service_healthy

services:
  qmc1:
    <<: *instance
    volumes: ['qmc1:/data']
    networks:
      default:
        ipv4_address: 172.29.80.11

  qmc2:
    <<: *instance
    volumes: ['qmc2:/data']
    networks:
      default:
        ipv4_address: 172.29.80.12

  nginx:
    <<: *service
    image: nginx:1.28-alpine
    user: nginx
    cap_drop: [ALL]
    volumes: ['./nginx.conf:/etc/nginx/nginx.conf:ro']
    ports: ['${PUBLISH_ON:-127.0.0.1:8080}:8080']
    networks:
      default:
        ipv4_address: *proxy
    depends_on:
      qmc1:
        condition: service_healthy
      qmc2:
        condition: service_healthy

  postgres:
    <<: *service
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: qmc
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/cluster.env, and name that with --env-file}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, as the image's first-time set-up answers on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=qmc]
      interval: 5s
      start_period: 60s

  # The only way to SeaweedFS.
  s3:
    <<: *service
    image: nginx:1.28-alpine
    # SeaweedFS's user, who alone may use its socket.
    user: '1000:1000'
    cap_drop: [ALL]
    volumes: ['./s3.nginx.conf:/etc/nginx/nginx.conf:ro', 's3-socket:/run/s3']
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8333/healthz']
      interval: 5s
      start_period: 30s
    depends_on:
      seaweedfs:
        condition: service_healthy

  seaweedfs:
    <<: *service
    image: chrislusf/seaweedfs:4.18
    # Wherever its S3 port listens, so does a gRPC port that takes new keys from anyone.
    network_mode: none
    command:
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -s3
      - -s3.localSocket=/run/s3/s3.sock
      - -s3.port.iceberg=0
      - -master.telemetry=false
      - -master.volumePreallocate=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
    environment:
      AWS_ACCESS_KEY_ID: ${QMC_S3_ACCESS_KEY:?set it in docker/cluster.env, and name that with --env-file}
      AWS_SECRET_ACCESS_KEY: ${QMC_S3_SECRET_KEY:?set it in docker/cluster.env, and name that with --env-file}
    volumes: ['seaweedfs:/data', 's3-socket:/run/s3']
    healthcheck:
      # The instances need the bucket, so the first check that reaches the server makes it.
      test:
        - CMD-SHELL
        - >-
          wget -q -O /dev/null http://127.0.0.1:8333/healthz &&
          { wget -q -O /dev/null http://127.0.0.1:8888/buckets/qmc/ ||
          { echo 's3.bucket.create -name qmc' | weed shell -master=127.0.0.1:9333; false; }; }
      interval: 5s
      start_period: 120s

# nginx looks the instances up only once, and they trust its address alone, so these three addresses are fixed.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          ip_range: 172.29.80.128/25

volumes:
  qmc1:
  qmc2:
  postgres:
  seaweedfs:
  s3-socket:
    driver_opts:
      type: tmpfs
      device: tmpfs
      o: uid=1000,gid=1000,mode=700,size=1m
