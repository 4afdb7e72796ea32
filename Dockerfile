# The arcade. docs/deploying.md says how to run it.
FROM node:26-slim AS build
WORKDIR /source
COPY . .
RUN npm run prestart
RUN npx -y "$(node -p "require('./package.json').packageManager")" --filter=@game/arcade deploy --prod /app

FROM node:26-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8010 DATA_DIR=/data
COPY --from=build /app .
RUN mkdir /data && chown node /data
USER node
VOLUME /data
EXPOSE 8010
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/game/health`).then(({ ok }) => process.exit(+!ok))"]
CMD ["node", "--enable-source-maps", "dist/main.js"]
