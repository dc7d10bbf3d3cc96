FROM node:22-bookworm-slim AS build
WORKDIR /duelog
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts && rm -r node_modules/@duelog

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 DUELOG_DATA_DIR=/data
WORKDIR /duelog
COPY --from=build /duelog/package.json ./
COPY --from=build /duelog/node_modules node_modules
COPY --from=build /duelog/bin bin
COPY --from=build /duelog/dist dist
COPY --from=build /duelog/docker docker
RUN ln -s /duelog/bin/duelog.js /usr/local/bin/duelog && install -d -o node -g node -m 700 /data
USER node
EXPOSE 8080
ENTRYPOINT ["duelog"]
CMD ["--help"]
