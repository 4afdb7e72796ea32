web: env HOST=0.0.0.0 node --enable-source-maps apps/arcade/dist/main.js
