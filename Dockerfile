# `scripts/build-image` builds this from a commit, and tags it with that commit.

# The backup image must have the major version of the server that it backs up.
ARG POSTGRES=15

FROM node:24-bookworm-slim AS pages
WORKDIR /source/web
COPY web/package.json web/package-lock.json web/.npmrc ./
RUN npm ci
COPY . /source
RUN npm run build

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
COPY --from=pages /source/web/dist web/dist
ENV CROUPIER_BUILD_PAGES=no
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --locked --release --package croupier --bin croupier \
    && cp target/release/croupier /croupier

# For `croupier backup`, which runs Postgres's own programs.
FROM postgres:$POSTGRES-bookworm AS backup
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin croupier \
    && install --directory --owner croupier --group croupier /backups
COPY --from=build /croupier /usr/local/bin/croupier
USER 10001:10001
ENTRYPOINT ["croupier"]

FROM debian:bookworm-slim
# The certificates are for TLS to the stores and the collector; curl is for the health check.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin croupier
COPY --from=build /croupier /usr/local/bin/croupier

ARG COMMIT
LABEL org.opencontainers.image.title="Croupier" \
      org.opencontainers.image.licenses="MIT" \
      org.opencontainers.image.revision="$COMMIT"

# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
# Public, cluster and operations.
EXPOSE 7400 7401 7402
HEALTHCHECK --interval=5s --timeout=2s --start-period=70s \
    CMD ["curl", "--fail", "--silent", "http://127.0.0.1:7402/readyz"]
ENTRYPOINT ["croupier"]
CMD ["serve"]
