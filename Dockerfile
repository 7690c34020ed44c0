FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local /usr/local
WORKDIR /src
COPY . .
RUN cargo build --locked --release

FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/target/release/wild8 /usr/local/bin/
# Makes /data/wild8.db the default file. Naming it, or a port, in a WILD8_ variable would override
# a platform's DATABASE_URL and PORT. /data is no declared volume, because Railway refuses those.
RUN install -d -o nobody /data && ln -s /data /var/lib/wild8
ENV XDG_DATA_HOME=/var/lib
USER nobody
EXPOSE 8080
ENTRYPOINT ["wild8"]
