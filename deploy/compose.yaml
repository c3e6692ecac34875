# Two nodes, Redis and Caddy. See docs/deploy.md.
name: arena

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536
  logging:
    driver: local

x-node: &node
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
    args:
      VERSION: ${VERSION:-dev}
  environment:
    ARENA_REDIS: redis://redis:6379
    ARENA_PUBLIC_URL: https://${ARENA_SITE:?set it to the site's host name}
    # Caddy's address, and no other.
    ARENA_TRUSTED_PROXIES: 172.29.80.2/32
    ARENA_METRICS_ADDR: :9090
  networks: [front, store]
  depends_on:
    redis:
      condition: service_healthy
  # A node drains within 10 seconds.
  stop_grace_period: 15s

services:
  arena1: *node
  arena2: *node

  redis:
    <<: *service
    image: redis:7.2-alpine
    user: redis
    command: [redis-server, /etc/redis.conf, --protected-mode, "no"]
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - redis:/data
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 2s
      start_period: 5m

  caddy:
    <<: *service
    image: caddy:2-alpine
    cap_add: [NET_BIND_SERVICE]
    environment:
      ARENA_SITE: ${ARENA_SITE}
      ARENA_NODES: arena1:8080 arena2:8080
    # IPv4 only: Docker would relay IPv6 clients from one address of its own, and
    # they would all share that address's limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    tmpfs: [/config]
    networks:
      front:
        ipv4_address: 172.29.80.2

networks:
  front:
    ipam:
      config:
        # The nodes draw from the upper half, so none can take Caddy's address.
        - subnet: 172.29.80.0/24
          ip_range: 172.29.80.128/25
          gateway: 172.29.80.1
  # Redis has no password: only the nodes can reach it.
  store:
    internal: true

volumes:
  redis:
  caddy:
