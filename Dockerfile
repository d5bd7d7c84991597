# Never built or run. See docs/installing.md.

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/frankensheet \
    && /opt/frankensheet/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --uid 1000 frankensheet && install -d -o frankensheet -m 700 /data
COPY --from=build /opt/frankensheet /opt/frankensheet
ENV PATH=/opt/frankensheet/bin:$PATH FRANKENSHEET_DATA=/data FRANKENSHEET_HOST=0.0.0.0 FRANKENSHEET_PORT=8000
USER frankensheet
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:$FRANKENSHEET_PORT/health/')"
ENTRYPOINT ["frankensheet"]
