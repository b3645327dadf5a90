# From the checkout's root: docker build -f docker/Dockerfile -t qmc .
ARG NODE_VERSION=24

# The full image has a compiler, for where SQLite's binary cannot be downloaded.
FROM node:${NODE_VERSION}-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack
WORKDIR /opt/qmc
# Without this, npm 12 leaves SQLite's binding unbuilt.
RUN echo '{"allowScripts": {"better-sqlite3": true}}' > package.json && npm install /source/qmc-*.tgz

FROM node:${NODE_VERSION}-bookworm-slim
COPY --from=build /opt/qmc /opt/qmc
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/qmc/node_modules/.bin:$PATH QMC_DATA_DIR=/data
# The user `node`, by number, which an orchestrator can tell from root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=120s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8080/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["qmc"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8080"]
