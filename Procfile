web: sh -c ': "${DATABASE_URL:-${DATA_DIR:?set DATABASE_URL, or DATA_DIR to a disk that lasts}}"; HOST=0.0.0.0 exec node --enable-source-maps apps/arcade/dist/main.js'
