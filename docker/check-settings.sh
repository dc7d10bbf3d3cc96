# Stops `docker compose up` if duelog.env changes a setting that docker-compose.yml relies on.
status=0

require() {
  [ "$(printenv "$1")" = "$2" ] && return
  echo "Remove $1 from duelog.env: inside the containers it must be $2. $3" >&2
  status=1
}

require HOST 0.0.0.0 'To publish on another address, set HOST in your shell or in .env.'
require PORT 8080 'To publish on another port, set PORT in your shell or in .env.'
require DUELOG_LISTEN 0.0.0.0:7000 'The gateway calls the services there.'
require DUELOG_OPS_PORT 9000 'The health checks ask there.'
require DUELOG_DATA_DIR /data 'The volume of secrets is mounted there.'
exit "$status"
