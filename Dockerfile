FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/parlor \
    && PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt \
    /opt/parlor/bin/pip install --no-cache-dir ".[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 parlor && install -d -o parlor -g parlor -m 700 /data
COPY --from=build /opt/parlor /opt/parlor
ENV PATH=/opt/parlor/bin:$PATH
USER parlor
# config.toml, if there is one, and the database.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["parlor"]
