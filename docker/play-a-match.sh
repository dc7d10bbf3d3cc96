#!/usr/bin/env bash
# Plays one match on a new Duelog at the given URL, and fails unless it reaches the leaderboard. Needs curl and jq.
set -euo pipefail
shopt -s inherit_errexit
api=$1/api

call() { curl --silent --show-error --fail-with-body --header 'Content-Type: application/json' "$@"; }

join() {
  local login="{\"nickname\": \"$1\", \"password\": \"secret\"}"
  call "$api/players" --data "$login" > /dev/null
  call "$api/sessions" --data "$login" | jq --raw-output .accessToken
}

call --retry 60 --retry-delay 1 --retry-all-errors "$api/health/ready" > /dev/null
ann=$(join Ann)
bob=$(join Bob)
match=$(call "$api/matches" --oauth2-bearer "$ann" --data '{"game": "classic", "opponent": "Bob"}' | jq --raw-output .id)
call "$api/matches/$match/result" --oauth2-bearer "$bob" --request PUT --data '{"result": 1}' > /dev/null
call "$api/leaderboards/classic" | jq --exit-status '[.items[].score] == [1001, 999]'
