FROM node:26-slim AS build
WORKDIR /app
COPY . .
RUN npm install --no-audit --no-fund
RUN npm run build
RUN npm prune --omit=dev

FROM node:26-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8010 DATA_DIR=/data
COPY --from=build /app/package.json package.json
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir /data && chown node /data
USER node
VOLUME /data
EXPOSE 8010
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/game/health`).then(({ ok }) => process.exit(+!ok))"]
CMD ["node", "--enable-source-maps", "dist/server.js"]
