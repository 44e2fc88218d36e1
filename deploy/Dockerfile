# From the top of a clone: docker build -f deploy/Dockerfile -t hunch .

FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN python -m venv /opt/hunch \
    && /opt/hunch/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.11-slim
# Pillow needs FriBiDi to shape Devanagari.
RUN apt-get update && apt-get install -y --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data hunch \
    && install -d -o hunch -g hunch -m 700 /data && ln -s /data /var/lib/hunch
COPY --from=build /opt/hunch /opt/hunch
# The default data folder leads to /data. HUNCH_DATABASE stays unset, so that a platform's
# DATABASE_URL is noticed.
ENV PATH=/opt/hunch/bin:$PATH \
    XDG_DATA_HOME=/var/lib \
    HUNCH_MONITOR=9464
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import http.client, hunch.settings; c = http.client.HTTPConnection('127.0.0.1', hunch.settings.load().monitor.port, timeout=5); c.request('GET', '/health'); r = c.getresponse(); print(r.read().decode(), end=''); raise SystemExit(r.status != 200)"]
ENTRYPOINT ["hunch"]
# Docker restarts at once a container that has lived 10 s, and Discord resets the token at 1,000
# connections a day. --back-off holds a crash loop to half that.
CMD ["run", "--back-off"]
